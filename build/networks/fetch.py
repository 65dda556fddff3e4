"""Take the networks from Google's own wheel, which is checked by its hash and never installed."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from networks.convert import Converter
from networks.prune import prune

# The last release that ships its models. One wheel serves every host: only its data is read.
VERSION = "0.10.21"
WHEEL_SHA256 = "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3"
WHEEL_TAGS = ["--platform=manylinux_2_28_x86_64", "--python-version=3.11", "--abi=cp311"]

# Our name: the file in the wheel, and the position of each output that we use.
NETWORKS = {
    "palm_detector": ("palm_detection/palm_detection_full", {"boxes": 0, "logits": 1}),
    "face_detector": ("face_detection/face_detection_short_range", {"boxes": 0, "logits": 1}),
    "hand": ("hand_landmark/hand_landmark_full", {"points": 0, "presence": 1, "rightness": 2}),
    "face": ("face_landmark/face_landmark_with_attention", {"points": 0, "presence_logit": 6}),
}

NOTICE = f"""Google's networks, from MediaPipe {VERSION}, under the licence beside this file.
Neurokiosk changed their format from TensorFlow Lite to ONNX, and dropped the hand network's
unread channels. Their other weights are unchanged.
"""


def _download_wheel(folder: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    subprocess.run([*pip, *WHEEL_TAGS, f"--dest={folder}", f"mediapipe=={VERSION}"], check=True)
    (wheel,) = folder.glob("*.whl")
    if hashlib.sha256(wheel.read_bytes()).hexdigest() != WHEEL_SHA256:
        raise RuntimeError(
            f"{wheel.name} is not the wheel that Google published: its hash differs."
        )
    return wheel


def provide_networks(destination: Path) -> None:
    """Fill the folder, unless this very converter has already filled it."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    fingerprint = hashlib.sha256(sources).hexdigest()
    stamp = destination / "converter.sha256"
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    shutil.rmtree(destination, ignore_errors=True)
    destination.mkdir()
    with tempfile.TemporaryDirectory() as tmp, zipfile.ZipFile(_download_wheel(Path(tmp))) as wheel:
        for name, (member, outputs) in NETWORKS.items():
            network = Converter(wheel.read(f"mediapipe/modules/{member}.tflite")).convert(outputs)
            if name == "hand":
                prune(network)
            (destination / f"{name}.onnx").write_bytes(network.SerializeToString())
        (destination / "LICENSE").write_bytes(wheel.read(f"mediapipe-{VERSION}.dist-info/LICENSE"))
    (destination / "NOTICE").write_text(NOTICE)
    stamp.write_text(fingerprint)
