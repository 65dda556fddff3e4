import errno
import os
import re
from dataclasses import replace

import pytest

from neurokiosk.errors import UserError
from neurokiosk.report.files import report_file_name
from neurokiosk.writing import write_atomically
from support.visits import PATIENT, make_visit


def test_a_file_name_is_safe_unique_and_nameless():
    patient = replace(PATIENT, record_number="../K7:12")
    names = {report_file_name(make_visit(number=n, patient=patient)) for n in range(2)}
    assert len(names) == 2
    for name in names:
        assert re.fullmatch(r"screening_2025-03-14-1030_-K7-12_[0-9a-f]{8}\.pdf", name)


def test_replacing_a_file_keeps_its_permissions_and_its_link(tmp_path):
    target, link = tmp_path / "José 李.pdf", tmp_path / "link.pdf"
    target.touch(0o600)
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o600)
    assert sorted(tmp_path.iterdir()) == [target, link]


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "report.pdf"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match=r"report\.pdf could not be written: No space"):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("name", ["missing/report.pdf", "."])
def test_an_impossible_place_is_named(tmp_path, name):
    with pytest.raises(UserError, match=re.escape(str(tmp_path))):
        write_atomically(tmp_path / name, b"new")
