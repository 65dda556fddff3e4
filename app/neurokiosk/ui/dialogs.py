"""Messages, questions and file choosers."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from neurokiosk.ui import theme
from neurokiosk.ui.language import tr
from neurokiosk.ui.layouts import STRETCH, Part, Wrap, column
from neurokiosk.ui.widgets import PAGE_MARGIN, Button, Kind, Label


class Dialog(QDialog):
    """A title, some parts and a button that accepts. `ask()` waits for the answer."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        *parts: Part,
        action: str,
        kind: Kind = "primary",
        cancellable: bool = True,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.action = Button(action, self.accept, kind)
        cancel = [Button(tr("Cancel"), self.reject)] if cancellable else []
        buttons = Wrap(STRETCH, *cancel, self.action)
        self.setLayout(column(Label(title, "heading"), *parts, buttons, margin=PAGE_MARGIN))
        self.setMinimumWidth(min(theme.em(34), self.screen().size().width() - 2 * PAGE_MARGIN))

    def ask(self) -> bool:
        self.resize(self.minimumWidth(), self.heightForWidth(self.minimumWidth()))
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def tell(parent: QWidget, title: str, text: str) -> None:
    """Show a message, and return at once."""
    dialog = Dialog(parent, title, Label(text), action=tr("OK"), cancellable=False)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def confirm(parent: QWidget, title: str, text: str, action: str, *, danger: bool = False) -> bool:
    kind: Kind = "danger" if danger else "primary"
    return Dialog(parent, title, Label(text), action=action, kind=kind).ask()


def _documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def choose_files(parent: QWidget, title: str, kinds: str = "") -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(_documents()), kinds)
    return [Path(name) for name in names]


def choose_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_documents()), kinds)
    return Path(name) if name else None


def choose_folder(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(_documents()))
    return Path(name) if name else None


def choose_new_file(parent: QWidget, title: str, file_name: str) -> Path | None:
    """Where to save. A name typed without an ending gets that of `file_name`."""
    suffix = Path(file_name).suffix
    dialog = QFileDialog(parent, title, str(_documents() / file_name), f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
