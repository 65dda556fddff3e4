import os

import pytest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from neurokiosk.ui import theme
from neurokiosk.ui.language import set_staff_language
from neurokiosk.ui.visit.flow import VisitFlow
from neurokiosk.ui.window import Content, KioskWindow
from support.display import start_display
from support.kiosk import Performer
from support.window import wait_until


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


@pytest.fixture
def open_window(qapp):
    """Opens the window, filling the screen, around what a function builds."""
    windows = []

    def opened(build):
        window = KioskWindow(build)
        windows.append(window)
        window.setGeometry(qapp.primaryScreen().geometry())
        window.show()
        window.activateWindow()
        return window

    yield opened
    for window in windows:
        window.content.flow.clear()
        window.content.shut_down()
        window.deleteLater()
    wait_until(lambda: not any(map(isValid, windows)))


@pytest.fixture
def flow(open_window):
    """A visit with no store around it. `flow.saved` holds what a store would have been given."""
    flow = VisitFlow(Performer())
    flow.saved = []
    flow.visit_changed.connect(flow.saved.append)
    open_window(lambda _: Content(flow, flow))
    return flow
