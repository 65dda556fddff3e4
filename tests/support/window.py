"""Use a window as a person does: by the words on it."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QElapsedTimer, QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget


def wait_until(found, what="the condition", timeout_s=90):
    """Run the event loop until `found()` gives something, and return that."""
    clock = QElapsedTimer()
    clock.start()
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if result := found():
            return result
        assert clock.elapsed() < timeout_s * 1000, f"waited in vain for {what}"
        time.sleep(0.01)  # unlike QTest.qWait, this lets worker threads have the interpreter


def pause(seconds):
    """Leave the window to itself, in a real event loop."""
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def shown(root, kind=QWidget):
    return [each for each in root.findChildren(kind) if each.isVisible()]


def words(root):
    """All the text that can be seen, a line for each widget."""
    buttons = [each.accessibleName() for each in shown(root, QAbstractButton)]
    return "\n".join(
        [each.text() for each in shown(root, QLabel) + shown(root, QLineEdit)] + buttons
    )


def find(root, name, kind=QAbstractButton):
    """Scroll down, and wait for the visible, enabled control with this accessible name."""

    def usable():
        for more in shown(root, QAbstractButton):
            if more.property("kind") == "more":
                more.click()
        named = [each for each in shown(root, kind) if each.accessibleName() == name]
        return next((each for each in named if each.isEnabled()), None)

    try:
        return wait_until(usable, repr(name))
    except AssertionError as error:
        raise AssertionError(f"{error} among:\n{words(root)}") from None


def press(root, *names):
    """Press buttons in turn. `click` passes the guard against double presses."""
    for name in names:
        find(root, name).click()


def type_in(root, name, text):
    find(root, name, QLineEdit).setText(text)


def see(root, text):
    wait_until(lambda: text in words(root), repr(text))


@contextmanager
def answering(*answers, besides=None):
    """Call each answer with the next modal dialog that opens inside the block.

    `besides` is a dialog that is open already.
    """
    waiting, answered, failures = list(answers), [besides], []

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog and waiting and dialog not in answered:
            answered.append(dialog)
            try:
                waiting.pop(0)(dialog)
            except BaseException as failure:
                failures.append(failure)
                dialog.reject()

    timer = QTimer(interval=10, timeout=lambda: QTimer.singleShot(0, look))
    timer.start()
    try:
        yield
        wait_until(lambda: not waiting, "a dialog")
    finally:
        timer.stop()
        if failures:
            raise failures[0]
