"""The moving figure that shows a task."""

import math
from time import monotonic

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from neurokiosk.ui import theme
from neurokiosk.ui.drawings.face import draw_face, draw_voice
from neurokiosk.ui.drawings.hand import draw_hand
from neurokiosk.ui.drawings.shapes import SIDE, into, paint, smooth_painter
from neurokiosk.visit import HANDS, Task

FRAME_MS = 40


def _swing(time_s: float, period_s: float) -> float:
    return math.sin(math.pi * time_s / period_s) ** 2


def draw_task(painter: QPainter, task: Task, time_s: float) -> None:
    if task in HANDS:
        draw_hand(painter, opening=_swing(time_s, 0.6))
    elif task is Task.SMILE:
        # Cutting off the swing's ends holds the smile, and then the rest.
        draw_face(painter, smile=min(max(2 * _swing(time_s, 3.0) - 0.5, 0), 1))
    else:
        talking = _swing(time_s, 0.4) * (0.3 + 0.4 * _swing(time_s, 1.3))
        draw_face(painter, jaw=talking if task is Task.SPEECH else 1.0)
        draw_voice(painter, waves=1 + int(time_s * 2.5) % 3)


class Animation(QWidget):
    def __init__(self, task: Task, description: str) -> None:
        super().__init__()
        self._task = task
        self.setAccessibleName(description)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        timer = QTimer(self)
        timer.timeout.connect(self.update)
        timer.start(FRAME_MS)

    def minimumSizeHint(self) -> QSize:
        return QSize(110, 110)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setTransform(into(QRectF(self.rect()), mirrored=self._task is Task.LEFT))
            ground = QPainterPath()
            ground.addRoundedRect(0, 0, SIDE, SIDE, 50, 50)
            paint(painter, ground, theme.ACCENT_SOFT)
            painter.setClipPath(ground)
            draw_task(painter, self._task, monotonic())
