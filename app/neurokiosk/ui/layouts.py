"""Rows, columns and a row that wraps."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QSizePolicy,
    QSpacerItem,
    QStyle,
    QVBoxLayout,
    QWidget,
)

GAP = 12
STRETCH = None

# STRETCH takes up the spare room; (part, n) gives a part n shares of it.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def add(box: QBoxLayout, *parts: Part) -> None:
    for entry in parts:
        part, share = entry if isinstance(entry, tuple) else (entry, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)


def _fill(box: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    add(box, *parts)
    return box


def column(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margin)


def row(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, margin)


def empty(layout: QLayout) -> None:
    """Remove and delete everything in a layout."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            empty(inner)


class Wrap(QLayout):
    """A row that goes on to another line when large text leaves it no room.

    What follows a STRETCH keeps to the far end of its line.
    """

    def __init__(self, *parts: QWidget | None, gap: int = GAP) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        self.add(*parts)

    def add(self, *parts: QWidget | None) -> None:
        for part in parts:
            if part is None:
                self.addItem(QSpacerItem(0, 0, QSizePolicy.Policy.Expanding))
            else:
                self.addWidget(part)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        width = sum(
            item.sizeHint().width() + self._gap for item in self._items if not item.isEmpty()
        )
        return QSize(width, self.heightForWidth(width))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        parent = self.parentWidget()
        direction = parent.layoutDirection() if parent else Qt.LayoutDirection.LeftToRight
        for item, place in self._places(area.width()):
            item.setGeometry(QStyle.visualRect(direction, area, place.translated(area.topLeft())))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places: list[tuple[QLayoutItem, QRect]] = []
        trailing: list[QRect] = []
        x = y = line_height = 0
        after_stretch = False
        for item in self._items:
            after_stretch |= item.spacerItem() is not None
            if item.isEmpty():
                continue
            size = item.sizeHint()
            if x and x + size.width() > width:
                x, y, line_height = 0, y + line_height + self._gap, 0
            place = QRect(x, y, size.width(), size.height())
            places.append((item, place))
            if after_stretch:
                trailing.append(place)
            x += size.width() + self._gap
            line_height = max(line_height, size.height())
        line_ends = {place.top(): place.right() + 1 for place in trailing}
        for place in trailing:
            place.translate(width - line_ends[place.top()], 0)
        return places
