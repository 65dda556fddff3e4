"""Wrap the bundle in each system's installer. None of them ever touches the data folder."""

import os
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from bundling import HERE, ICON, NOTICE

# Speech is only suggested: apt would try to download what is recommended, and fail offline.
_CONTROL = """\
Package: neurokiosk
Version: {version}
Architecture: {architecture}
Maintainer: Neurokiosk
Installed-Size: {size_kib}
Depends: libc6 (>= {glibc}), zlib1g
Suggests: speech-dispatcher, speech-dispatcher-espeak-ng
Section: science
Priority: optional
Description: offline screening kiosk for Parkinson's disease
 It guides a patient through short tasks in front of a webcam and a microphone,
 and gives the nurse a result and a report. It needs no Python and no network.
 .
 Upgrading, removing or purging this package leaves the clinic's records alone.
"""


def debian_package(bundle: Path, version: str, out: Path) -> Path:
    """It has no scripts, so dpkg changes no file but the package's own."""
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = out / f"neurokiosk_{version}_{architecture}.deb"
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        root = Path(scratch)
        shutil.copytree(bundle, root / "opt/neurokiosk", symlinks=True)
        for name, source in {
            "applications/neurokiosk.desktop": HERE / "neurokiosk.desktop",
            "icons/hicolor/scalable/apps/neurokiosk.svg": ICON.with_suffix(".svg"),
            "icons/hicolor/512x512/apps/neurokiosk.png": ICON,
            "doc/neurokiosk/copyright": bundle / NOTICE,
        }.items():
            (root / "usr/share" / name).parent.mkdir(parents=True)
            shutil.copyfile(source, root / "usr/share" / name)
        (root / "usr/bin").mkdir()
        (root / "usr/bin/neurokiosk").symlink_to("/opt/neurokiosk/neurokiosk")
        control = _CONTROL.format(
            version=version,
            architecture=architecture,
            size_kib=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
            glibc=platform.libc_ver()[1],  # the spare libraries were built for this one
        )
        (root / "DEBIAN").mkdir()
        (root / "DEBIAN/control").write_text(control, "utf-8")
        # Whatever the builder's umask, everyone may read the files and only root may change them.
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
        build = ["dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, package]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    return package


def windows_setup(bundle: Path, version: str, out: Path) -> Path:
    setup = out / f"neurokiosk-{version}-setup.exe"
    # NSIS's own installer does not add it to the path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    with tempfile.TemporaryDirectory() as scratch:
        icon = Path(scratch, "neurokiosk.ico")
        Image.open(ICON).save(icon)
        values = {"BUNDLE": bundle, "VERSION": version, "ICON": icon, "SETUP": setup}
        options = ["-V2", "-WX", *(f"-D{name}={value}" for name, value in values.items())]
        subprocess.run(
            [shutil.which("makensis") or usual, *options, HERE / "setup.nsi"], check=True
        )
    return setup


def macos_image(bundle: Path, version: str, out: Path) -> Path:
    image = out / f"neurokiosk-{version}-{platform.machine()}.dmg"
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        # ditto keeps the links and attributes that the application's signature covers.
        subprocess.run(["ditto", out / "Neurokiosk.app", f"{scratch}/Neurokiosk.app"], check=True)
        shutil.copy(bundle / NOTICE, scratch)
        Path(scratch, "Applications").symlink_to("/Applications")
        create = ["hdiutil", "create", "-ov", "-volname", "Neurokiosk", "-format", "UDZO"]
        subprocess.run([*create, "-srcfolder", scratch, image], check=True)
    return image


FOR_SYSTEM = {"linux": debian_package, "win32": windows_setup, "darwin": macos_image}
