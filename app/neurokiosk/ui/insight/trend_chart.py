"""One measure over a patient's visits."""

from datetime import datetime

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from neurokiosk.report import trend_wording
from neurokiosk.report.history import duration
from neurokiosk.screening.trends import Trend
from neurokiosk.ui import theme
from neurokiosk.ui.language import tr


class TrendChart(QWidget):
    """Each visit's value stands over its point, with the date and time since the dose below."""

    def __init__(self) -> None:
        super().__init__()
        self._trend: Trend | None = None
        self.setMinimumHeight(theme.em(13))

    def show_trend(self, trend: Trend) -> None:
        self._trend = trend
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._trend is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            font = self.font()
            font.setPixelSize(theme.em(0.85))
            painter.setFont(font)
            self._paint(painter, self._trend)

    def _paint(self, painter: QPainter, trend: Trend) -> None:
        side, line = theme.em(3.2), theme.em(1.3)
        plot = QRectF(self.rect()).adjusted(side, 1.5 * line, -side, -2.6 * line)
        first, last = trend.points[0].visit.started, trend.points[-1].visit.started

        def place(when: datetime, value: float) -> QPointF:
            up, along = trend.height(value), (when - first) / (last - first)
            return QPointF(plot.left() + along * plot.width(), plot.bottom() - up * plot.height())

        def write(text: str, x: float, top: float, colour: str) -> None:
            painter.setPen(QColor(colour))
            painter.drawText(
                QRectF(x - side, top, 2 * side, line), Qt.AlignmentFlag.AlignCenter, text
            )

        if band := trend.noise_band:
            shaded = QRectF(place(first, band[1]), place(last, band[0]))
            painter.fillRect(shaded.adjusted(-side, 0, side, 0), QColor(theme.ACCENT_SOFT))
        axis = plot.bottom() + line / 2
        painter.setPen(QColor(theme.EDGE))
        painter.drawLine(QPointF(0, axis), QPointF(self.width(), axis))

        places = [place(point.visit.started, point.value) for point in trend.points]
        painter.setPen(QPen(QColor(theme.ACCENT), 2.5))
        painter.setBrush(QColor(theme.ACCENT))
        painter.drawPolyline(places)
        for each in places:
            painter.drawEllipse(each, 4, 4)

        # From the latest back, skipping a visit whose labels would overlap the next one's.
        free_before = float(self.width())
        for point, at in zip(trend.points[::-1], places[::-1], strict=True):
            if at.x() > free_before:
                continue
            free_before = at.x() - 2 * side
            painter.setPen(QPen(QColor(theme.EDGE), 1, Qt.PenStyle.DotLine))
            painter.drawLine(at, QPointF(at.x(), axis))
            write(trend_wording.value(trend, point, tr), at.x(), at.y() - 1.3 * line, theme.INK)
            write(f"{point.visit.started:%Y-%m-%d}", at.x(), axis + 2, theme.INK)
            if (minutes := point.visit.intake.minutes_since_dose) is not None:
                write(duration(minutes), at.x(), axis + line, theme.MUTED)
