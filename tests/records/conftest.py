import pytest

from neurokiosk.cli.main import main
from neurokiosk.records import keys
from neurokiosk.records.store import store_folder
from support.stores import OPERATOR, PASSPHRASE, PASSWORD, new_clinic, operator_of


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(keys, "MEMORY_KIB", 8)


@pytest.fixture
def admin(quick_hashes):
    session = new_clinic(store_folder())
    yield session
    session.store.close()


@pytest.fixture
def nurse(admin):
    return operator_of(admin)


@pytest.fixture
def other_laptop(tmp_path, quick_hashes):
    session = new_clinic(tmp_path / "other laptop")
    yield session
    session.store.close()


@pytest.fixture
def stick(tmp_path):
    folder = tmp_path / "USB José 李"
    folder.mkdir()
    return folder


@pytest.fixture
def command(nurse, monkeypatch, capsys):
    """Returns the output, or with `refused` the error."""
    monkeypatch.setenv("NEUROKIOSK_USER", OPERATOR)
    monkeypatch.setenv("NEUROKIOSK_PASSWORD", PASSWORD)
    monkeypatch.setenv("NEUROKIOSK_PASSPHRASE", PASSPHRASE)

    def command(*words, refused=False, under="home"):
        status = main([under, *map(str, words)])
        out, error = capsys.readouterr()
        assert status == (2 if refused else 0), error
        return error if refused else out

    return command
