"""The installers and the workflow, around a small folder in place of the bundle."""

import os
import shutil
import subprocess
import sys

import pytest

from bundling import HERE, NOTICE, ROOT
from bundling.installers import debian_package, windows_setup
from neurokiosk.cli import frozen
from neurokiosk.cli.main import main


def tool(name, path=None):
    if path := path or shutil.which(name):
        return path
    if os.environ.get("CI") and sys.platform == "linux":
        pytest.fail(f"CI must have {name}")
    pytest.skip(f"{name} is not installed")


@pytest.fixture
def bundle(tmp_path):
    folder = tmp_path / "José 李" / "neurokiosk"
    (folder / "_internal").mkdir(parents=True)
    (folder / "neurokiosk").touch(0o700)
    (folder / "_internal" / "library").touch(0o666)
    (folder / NOTICE).write_text("the licences")
    return folder


def test_the_debian_package_has_a_menu_entry_and_no_scripts(bundle, tmp_path):
    dpkg_deb, package = tool("dpkg-deb"), debian_package(bundle, "1.2", tmp_path)
    listing = subprocess.check_output([dpkg_deb, "--contents", package], text=True)
    rows = [line.split() for line in listing.splitlines()]
    assert {row[1] for row in rows} == {"root/root"}
    assert {row[5]: row[0] for row in rows if not row[0].startswith("d")} == {
        "./opt/neurokiosk/neurokiosk": "-rwxr-xr-x",
        "./opt/neurokiosk/_internal/library": "-rw-r--r--",
        f"./opt/neurokiosk/{NOTICE}": "-rw-r--r--",
        "./usr/bin/neurokiosk": "lrwxrwxrwx",
        "./usr/share/applications/neurokiosk.desktop": "-rw-r--r--",
        "./usr/share/doc/neurokiosk/copyright": "-rw-r--r--",
        "./usr/share/icons/hicolor/512x512/apps/neurokiosk.png": "-rw-r--r--",
        "./usr/share/icons/hicolor/scalable/apps/neurokiosk.svg": "-rw-r--r--",
    }
    subprocess.run([dpkg_deb, "--control", package, tmp_path / "control"], check=True)
    assert [path.name for path in (tmp_path / "control").iterdir()] == ["control"]


def test_the_menu_entry_is_valid():
    validate = [tool("desktop-file-validate"), HERE / "neurokiosk.desktop"]
    assert subprocess.check_output(validate, text=True) == ""


def test_the_windows_installer_compiles_without_a_warning(bundle, tmp_path):
    tool("makensis")
    assert windows_setup(bundle, "1.2", tmp_path).read_bytes().startswith(b"MZ")


def test_the_workflow_passes_actionlint():
    actionlint = tool("actionlint", os.environ.get("NEUROKIOSK_ACTIONLINT"))
    checked = subprocess.run([actionlint, ROOT / ".github/workflows/bundle.yml"], text=True)
    assert checked.returncode == 0


@pytest.mark.parametrize("command", [*frozen.SOURCE_ONLY, "train screening --help"])
def test_a_source_only_command_says_so_in_the_bundle(command, monkeypatch, capsys):
    with pytest.raises(SystemExit, match="0"):  # it is a real command, and from source it runs
        main([*command.split(), "--help"])
    monkeypatch.setattr(frozen, "FROZEN", True)
    assert main(command.split()) == 2
    assert "source install" in capsys.readouterr().err
