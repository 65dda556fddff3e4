import os

import pytest
from PySide6.QtTextToSpeech import QTextToSpeech
from PySide6.QtWidgets import QApplication

from neurokiosk.ui import speaker, theme
from neurokiosk.ui.language import set_staff_language
from support.display import start_display


@pytest.fixture(scope="session")
def qapp(tmp_path_factory):
    """The real X11 platform on a screen of 1366 x 768, in place of pytest-qt's application."""
    os.environ["DISPLAY"] = start_display()
    os.environ["XDG_CONFIG_HOME"] = str(tmp_path_factory.mktemp("config"))
    application = QApplication(["neurokiosk", "-platform", "xcb"])
    theme.apply()
    return application


@pytest.fixture(autouse=True)
def english(qapp):
    yield
    set_staff_language("en")


@pytest.fixture(autouse=True)
def voice(qapp, monkeypatch):
    """Qt's own silent engine, which takes time over its words as a real one does."""
    engine = QTextToSpeech("mock")
    monkeypatch.setattr(speaker, "engine", lambda: engine)
    return engine
