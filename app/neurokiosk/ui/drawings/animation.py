"""The moving figure that shows a task."""

import math
from time import monotonic

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from neurokiosk.ui import theme
from neurokiosk.ui.drawings.face import draw_face, draw_voice
from neurokiosk.ui.drawings.hand import draw_hand
from neurokiosk.ui.drawings.shapes import SIDE, into, paint, smooth_painter
from neurokiosk.visit import HANDS, Task

FRAME_MS = 40
# Moving costs far more than all else that an idle kiosk does. A touch starts it again.
MOVING_MS = 45_000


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
        self._frames = QTimer(self, interval=FRAME_MS)
        self._frames.timeout.connect(self.update)
        self._rest = QTimer(self, interval=MOVING_MS, singleShot=True)
        self._rest.timeout.connect(self._frames.stop)

    def _move(self) -> None:
        self._frames.start()
        self._rest.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._move()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._move()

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
