"""Each way to install, from a clean copy of the sources. These need the package index."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from support.recordings import generated_visit

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv", "--quiet"]


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("José 李")
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def sources(workshop):
    copy = workshop / "sources"
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), names.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-qm.",
        cwd=copy,
    )
    return copy


@pytest.fixture(scope="module")
def assert_screens_as_here(workshop):
    visit = generated_visit(workshop / "visit")

    def result(*neurokiosk):
        outputs = ("--json", "result.json", "--pdf", "report.pdf")
        run(*neurokiosk, "screen", visit, *outputs, cwd=workshop)
        return json.loads((workshop / "result.json").read_text())

    def check(*neurokiosk):
        installed = result(*neurokiosk)
        assert installed["tasks"]["right"]["problem"] == "no_hand"
        assert installed["probability"] == pytest.approx(expected["probability"], abs=1e-3)

    expected = result(sys.executable, "-m", "neurokiosk")
    return check


@pytest.fixture
def environment(workshop, request):
    folder = workshop / request.node.name
    run(*UV, "venv", "--seed", "--python", sys.executable, folder)
    return folder / "bin"


def test_a_wheel_built_from_the_sdist(sources, workshop, environment, assert_screens_as_here):
    run(*UV, "build", "--python", sys.executable, "--out-dir", workshop / "dist", sources)
    (wheel,) = (workshop / "dist").glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert "neurokiosk/landmarks/networks/LICENSE" in names
    assert "neurokiosk/shipped/resources/translations/kiosk_es.qm" in names
    run(*UV, "pip", "install", "--python", environment / "python", wheel)
    assert_screens_as_here(environment / "neurokiosk")

    train = [environment / "neurokiosk", "train", "screening", "--data", workshop, "--out", "pack"]
    refused = subprocess.run(train, capture_output=True, text=True, cwd=workshop)
    assert refused.returncode == 2
    assert 'pip install ".[training]"' in refused.stderr


def test_pip_from_a_git_url(sources, environment, assert_screens_as_here, tmp_path):
    # pip builds the package; uv then adds what it depends on, much sooner than pip would.
    clone = shutil.copytree(sources / ".git", tmp_path / "neurokiosk.git")
    run(environment / "python", "-m", "pip", "install", "-q", "--no-deps", f"git+{clone.as_uri()}")
    run(*UV, "pip", "install", "--python", environment / "python", "-r", sources / "pyproject.toml")
    assert_screens_as_here(environment / "neurokiosk")


def test_uv_run_in_a_checkout(sources, assert_screens_as_here):
    assert_screens_as_here(
        *UV, "run", "--python", sys.executable, "--project", sources, "neurokiosk"
    )
