"""Messages, questions and file choosers."""

from collections.abc import Sequence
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
        others: Sequence[Button] = (),
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.action = Button(action, self.accept, kind)
        cancel = [Button(tr("Cancel"), self.reject)] if cancellable else []
        buttons = Wrap(*others, STRETCH, *cancel, self.action)
        self.setLayout(column(Label(title, "heading"), *parts, buttons, margin=PAGE_MARGIN))
        self.setMinimumWidth(min(theme.em(34), self.screen().size().width() - 2 * PAGE_MARGIN))

    def _fit(self) -> None:
        self.resize(self.minimumWidth(), self.heightForWidth(self.minimumWidth()))

    def show_without_waiting(self) -> None:
        self._fit()
        self.finished.connect(self.deleteLater)
        self.open()

    def ask(self) -> bool:
        self._fit()
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def tell(parent: QWidget, title: str, text: str) -> None:
    """Show a message, and return at once."""
    Dialog(parent, title, Label(text), action=tr("OK"), cancellable=False).show_without_waiting()


def confirm(parent: QWidget, title: str, text: str, action: str, *, danger: bool = False) -> bool:
    kind: Kind = "danger" if danger else "primary"
    return Dialog(parent, title, Label(text), action=action, kind=kind).ask()


_last_folder: Path | None = None


def _choose(
    parent: QWidget, title: str, mode: QFileDialog.FileMode, kinds: str = "", file_name: str = ""
) -> list[Path]:
    """It opens where the last choice was made. With a `file_name`, it asks where to save."""
    global _last_folder
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (_last_folder, Path(documents))
    start = next((each for each in folders if each and each.is_dir()), Path.home())
    dialog = QFileDialog(parent, title, str(start / file_name), kinds, fileMode=mode)
    if file_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(file_name).suffix)
    dialog.resize(dialog.screen().availableSize() * 0.8)
    accepted = dialog.exec()
    chosen = [Path(name) for name in dialog.selectedFiles()] if accepted else []
    dialog.deleteLater()
    if chosen:
        _last_folder = chosen[0] if chosen[0].is_dir() else chosen[0].parent
    return chosen


def choose_files(parent: QWidget, title: str) -> list[Path]:
    return _choose(parent, title, QFileDialog.FileMode.ExistingFiles)


def choose_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    return next(iter(_choose(parent, title, QFileDialog.FileMode.ExistingFile, kinds)), None)


def choose_folder(parent: QWidget, title: str) -> Path | None:
    return next(iter(_choose(parent, title, QFileDialog.FileMode.Directory)), None)


def choose_new_file(parent: QWidget, title: str, file_name: str) -> Path | None:
    """Where to save. A name typed without an ending gets that of `file_name`."""
    kinds = f"*{Path(file_name).suffix}"
    return next(iter(_choose(parent, title, QFileDialog.FileMode.AnyFile, kinds, file_name)), None)
