import pytest

from neurokiosk.records import keys
from neurokiosk.records.store import store_folder
from support.stores import new_clinic, operator_of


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
