"""Every page of a visit, on a small screen."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from neurokiosk.report import wording
from neurokiosk.ui import contents, theme
from neurokiosk.ui.language import Language, set_staff_language, tr
from support.kiosk import Performer, tour
from support.window import shown, words


def faults(window):
    if window.size() != window.screen().size():
        yield f"the window has grown to {window.size().toTuple()}"
    if window.content.flow.page.scroller.horizontalScrollBar().maximum():
        yield "it scrolls sideways"
    for label in shown(window, QLabel):
        if label.text() and label.textFormat() != Qt.TextFormat.PlainText:
            yield f"{label.text()!r} could be read as markup"
        if label.wordWrap() and label.heightForWidth(label.width()) > label.height():
            yield f"{label.text()!r} is cut off"
    for control in shown(window, QAbstractButton) + shown(window, QLineEdit):
        name = control.accessibleName()
        if not name or min(control.width(), control.height()) < 44:
            yield f"{name!r} needs a name, and 44 px each way"
        if not control.parentWidget().rect().contains(control.geometry()):
            yield f"{name!r} is cut off"


@pytest.mark.parametrize(
    ("staff", "patient", "text_percent"), [("en", "hi", 100), ("es", "ar", 150), ("ar", "es", 150)]
)
def test_every_page_fits_and_is_marked(open_window, request, staff, patient, text_percent):
    set_staff_language(staff)
    theme.apply(text_percent)
    request.addfinalizer(theme.apply)
    window = open_window(lambda _: contents.demonstration(Performer()))
    found = {}
    for page in tour(window, window.content.flow, Language(patient)):
        for _ in range(5):  # each nested layout settles in a turn of its own
            QApplication.processEvents()
        found[page] = list(faults(window))
        assert tr(wording.DEMONSTRATION) in words(window)
        assert "severity" not in words(window).lower()
    assert len(found) > 15
    assert {page: each for page, each in found.items() if each} == {}
    assert window.content.flow.visit.demonstration


def test_the_pages_fit_at_150_percent_scaling_with_the_largest_text():
    """Qt reads the scale as it starts, so this takes a process of its own."""
    test = f"{__file__}::test_every_page_fits_and_is_marked[es-ar-150]"
    finished = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test],
        env=os.environ | {"QT_SCALE_FACTOR": "1.5"},
        capture_output=True,
        text=True,
    )
    assert "1 passed" in finished.stdout, finished.stdout
