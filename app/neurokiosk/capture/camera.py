"""A webcam through OpenCV."""

import queue
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from neurokiosk.capture.streams import Frame, Frames, in_order
from neurokiosk.errors import DeviceError

UNAVAILABLE = (
    "The camera did not start. Check that it is plugged in and allowed, close any other program "
    "that uses it, and try again or choose another camera."
)
LOST = "The camera stopped sending pictures. Plug it in again and repeat this task."

# What the training videos were recorded at.
_SETTINGS = {cv2.CAP_PROP_FRAME_WIDTH: 640, cv2.CAP_PROP_FRAME_HEIGHT: 480, cv2.CAP_PROP_FPS: 30}
_BACKLOG_FRAMES = 30
_SILENCE_S = 4.0
_MOST_CAMERAS = 8


def _open(index: int) -> cv2.VideoCapture:
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    backend = {"linux": cv2.CAP_V4L2, "win32": cv2.CAP_DSHOW}.get(sys.platform, cv2.CAP_ANY)
    return cv2.VideoCapture(index, backend)


def list_cameras() -> list[tuple[int, str]]:
    """The index and the name of each camera that opens."""
    cameras = []
    for index in range(_MOST_CAMERAS):
        capture = _open(index)
        if capture.isOpened():
            named = Path(f"/sys/class/video4linux/video{index}/name")
            name = named.read_text().strip() if named.exists() else f"Camera {index + 1}"
            cameras.append((index, name))
        capture.release()
    return cameras


def _read(
    capture: cv2.VideoCapture, backlog: queue.Queue[Frame | None], done: threading.Event
) -> None:
    """On a thread of its own, so that each frame is timed as it arrives, however busy we are."""
    try:
        while not done.is_set():
            received, image = capture.read()
            arrived_s = time.perf_counter()
            if not received:
                break
            if backlog.qsize() < _BACKLOG_FRAMES:
                rgb = np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2RGB), np.uint8)
                backlog.put(Frame(arrived_s, rgb))
    except cv2.error:
        pass  # some drivers raise when unplugged; the None below reports it
    finally:
        capture.release()
        backlog.put(None)


def _arrivals(backlog: queue.Queue[Frame | None]) -> Frames:
    started = False
    with suppress(queue.Empty):
        while frame := backlog.get(timeout=_SILENCE_S):
            started = True
            yield frame
    # A camera that another program holds often opens, and then gives nothing.
    raise DeviceError(LOST if started else UNAVAILABLE)


def camera_frames(index: int) -> Frames:
    """Frames until the generator is closed. They are timed by the clock, not by a claimed rate."""
    capture = _open(index)
    if not capture.isOpened():
        raise DeviceError(UNAVAILABLE)
    for setting, value in _SETTINGS.items():
        capture.set(setting, value)
    backlog: queue.Queue[Frame | None] = queue.Queue()
    done = threading.Event()
    reader = threading.Thread(target=_read, args=(capture, backlog, done), daemon=True)
    reader.start()
    try:
        yield from in_order(_arrivals(backlog))
    finally:
        done.set()
        reader.join(_SILENCE_S)
