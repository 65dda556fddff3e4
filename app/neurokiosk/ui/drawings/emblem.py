"""A tick in a disc, for something that is finished."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from neurokiosk.ui import theme
from neurokiosk.ui.drawings.shapes import curve, into, oval, paint, smooth_painter


class Emblem(QWidget):
    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(6), theme.em(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        tick = curve((290, 520), (290, 520), (440, 670), (440, 670), (720, 350))
        with smooth_painter(self) as painter:
            painter.setTransform(into(QRectF(self.rect())))
            paint(painter, oval(500, 500, 490), theme.ACCENT_SOFT)
            paint(painter, tick, None, theme.ACCENT, 80)
