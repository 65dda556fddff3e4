"""A list of records, one to a row, that can be worked by mouse, touch or keyboard."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QScroller, QTableView

from neurokiosk.ui import theme
from neurokiosk.ui.language import left_to_right
from neurokiosk.ui.widgets import Button, Tone

Item = TypeVar("Item")
Cell = str | tuple[str, Tone]
Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_LEADING = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter


def in_order(text: str) -> str:
    """On a right-to-left screen, keep the groups of a number such as 555 0101 in their order."""
    numbered = text.isascii() and any(map(str.isdigit, text))
    return left_to_right(text) if numbered and QGuiApplication.isRightToLeft() else text


class _Model(QAbstractTableModel):
    def __init__(self, titles: Sequence[str]) -> None:
        super().__init__()
        self.titles = titles
        self.rows: list[Sequence[Cell]] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        shown = role == _ROLE.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self.titles[section] if shown else None

    def data(self, index: Index, role: int = 0) -> Any:
        cell = self.rows[index.row()][index.column()]
        text, tone = (cell, None) if isinstance(cell, str) else cell
        if role == _ROLE.DisplayRole:
            return in_order(text)
        if tone and role == _ROLE.ForegroundRole:
            return QColor(theme.TONES[tone][0])
        if tone and role == _ROLE.FontRole:
            font = QFont()
            font.setWeight(QFont.Weight.DemiBold)
            return font
        return None


class Table(QTableView, Generic[Item]):
    """`columns` maps each title to its share of the spare width."""

    chosen = Signal()

    def __init__(
        self,
        name: str,
        columns: Mapping[str, int],
        cells: Callable[[Item], Sequence[Cell]],
        on_open: Callable[[Item], object] | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.when_empty = ""
        self._shares, self._cells = list(columns.values()), cells
        self._needs = [0] * len(columns)
        self._items: Sequence[Item] = ()
        self._model = _Model(list(columns))
        self.setModel(self._model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setStyleSheet(
            "QTableView::item { padding: 0 6px; }"
            f"QTableView:focus {{ border-color: {theme.FOCUS}; }}"
        )
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(_LEADING)
        self.horizontalHeader().setResizeContentsPrecision(30)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.selectionModel().selectionChanged.connect(self.chosen)
        if on_open:
            self.activated.connect(lambda index: on_open(self._items[index.row()]))

    def fill(self, items: Sequence[Item]) -> None:
        """The first row starts out chosen, so that Enter or one press acts on it."""
        self._model.beginResetModel()
        self._items, self._model.rows = items, [self._cells(item) for item in items]
        self._model.endResetModel()
        self._measure()
        self.setCurrentIndex(self._model.index(0, 0))  # selectRow can fail right to left
        self.chosen.emit()

    def current(self) -> Item | None:
        rows = self.selectionModel().selectedRows()
        return self._items[rows[0].row()] if rows else None

    def button(
        self, text: str, act: Callable[[Item], object], *, when: Callable[[Item], bool] = bool
    ) -> Button:
        """It acts on the chosen row, and is enabled only while `when` holds for one."""
        button = Button(text, lambda: (item := self.current()) is not None and act(item))
        button.setEnabled(False)
        self.chosen.connect(
            lambda: button.setEnabled((item := self.current()) is not None and when(item))
        )
        return button

    def _measure(self) -> None:
        self.verticalHeader().setDefaultSectionSize(max(theme.em(2.6), 40))
        self.setMinimumHeight(theme.em(11))
        header = self.horizontalHeader()
        self._needs = [
            min(max(self.sizeHintForColumn(column), header.sectionSizeHint(column)), theme.em(13))
            for column in range(len(self._shares))
        ]
        self._fit()

    def _fit(self) -> None:
        """With too little room the table scrolls sideways, sooner than cut a number short."""
        spare = max(self.viewport().width() - sum(self._needs), 0)
        for column, (need, share) in enumerate(zip(self._needs, self._shares, strict=True)):
            self.setColumnWidth(column, need + spare * share // sum(self._shares))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.MUTED))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(24, 0, -24, 0), flags, self.when_empty
                )
