"""A right hand as its owner sees it in a mirror, tapping the index finger on the thumb."""

from functools import cache

from PySide6.QtGui import QPainter, QPainterPath

from neurokiosk.ui import theme
from neurokiosk.ui.drawings.shapes import SKIN, SKIN_LINE, Point, curve, limb, paint

POSES = 16  # joining the shapes is too slow to repeat for every frame

# From the knuckle to the tip, closed and then open.
_INDEX = (
    ((525, 500), (400, 410), (300, 440), (248, 518)),
    ((525, 500), (435, 365), (355, 290), (278, 238)),
)
_THUMB = (
    ((560, 740), (415, 715), (312, 668), (252, 592)),
    ((560, 740), (420, 735), (312, 722), (215, 716)),
)
_OTHERS = (
    (((595, 480), (560, 305), (522, 205), (482, 130)), (50, 43, 38, 33)),
    (((672, 495), (678, 325), (664, 225), (646, 148)), (47, 41, 36, 32)),
    (((730, 560), (780, 425), (795, 345), (800, 282)), (43, 36, 32, 28)),
)
_PALM = curve(
    (490, 490), (600, 420), (715, 490), (790, 540), (765, 660), (750, 750), (718, 820),
    (712, 900), (728, 1000), (620, 1000), (520, 1000), (535, 900), (525, 825),
    (430, 770), (405, 682), (510, 655), (490, 490),
)  # fmt: skip
_SLEEVE = curve(
    (505, 890), (620, 915), (738, 890), (750, 950), (760, 1010), (620, 1010), (485, 1010),
    (495, 950), (505, 890),
)  # fmt: skip


def _between(poses: tuple[tuple[Point, ...], ...], share: float) -> list[Point]:
    pairs = zip(*poses, strict=True)
    return [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairs]


@cache
def silhouette(pose: int = POSES) -> QPainterPath:
    """Pose 0 is closed and POSES is wide open."""
    path = _PALM.united(limb(_between(_INDEX, pose / POSES), (52, 45, 40, 35)))
    path = path.united(limb(_between(_THUMB, pose / POSES), (90, 58, 47, 40)))
    for joints, radii in _OTHERS:
        path = path.united(limb(joints, radii))
    return path


def draw_hand(painter: QPainter, *, opening: float) -> None:
    pose = round(opening * POSES)
    paint(painter, silhouette(pose), SKIN, SKIN_LINE)
    paint(painter, curve((535, 585), (625, 660), (620, 780)), None, SKIN_LINE, 5)
    paint(painter, curve((600, 555), (665, 600), (730, 612)), None, SKIN_LINE, 5)
    paint(painter, _SLEEVE, theme.ACCENT)
    if pose <= 1:
        for start, end in (
            ((185, 505), (140, 472)),
            ((172, 557), (115, 557)),
            ((185, 610), (140, 643)),
        ):
            paint(painter, curve(start, start, end), None, theme.ACCENT, 14)
