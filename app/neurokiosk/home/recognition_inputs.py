"""A window, pooled to what the activity network reads.

Every input is (step, channel, row, column): a CNN reads each step, and a recurrent network
their order. Nothing here is learned, so training does it once for each window.
"""

import numpy as np
from scipy.fft import idct

from neurokiosk.home.timeline import Sensor
from neurokiosk.home.windows import Floats, Window

INPUT_SHAPES: dict[str, tuple[int, int, int, int]] = {
    Sensor.DEPTH: (8, 3, 32, 32),
    Sensor.RADAR: (5, 6, 20, 16),
    Sensor.SOUND: (7, 1, 20, 12),
}

_REACH_M = 0.6
_SOUND_RANGE_DB = 40
_MFCC_PER_DB = (64 / 20) ** 0.5  # 20 orthonormal coefficients stand for 64 mel bands


def network_inputs(window: Window) -> dict[str, Floats]:
    """One input for each sensor that was working."""
    pool = {Sensor.DEPTH: depth_input, Sensor.RADAR: radar_input, Sensor.SOUND: sound_input}
    return {str(sensor): pool[sensor](getattr(window, sensor)) for sensor in window.sensors}


def depth_input(depth_m: Floats) -> Floats:
    """The body in relief, and how each of a step's two frames differs from the usual pose."""
    steps, _, side, _ = INPUT_SHAPES[Sensor.DEPTH]
    middle = depth_m[:, 8:-8, 8:-8]
    seen = middle > 0
    distance_m = np.median(middle[seen]) if seen.any() else 0
    relief = seen * (0.5 + ((distance_m - middle) / _REACH_M).clip(-0.4, 1.5))
    relief = _pooled(_pooled(relief, axis=1, to=side), axis=2, to=side)
    pairs = relief.reshape(steps, 2, side, side)
    change = 3 * (pairs - np.median(relief, axis=0))
    return np.concatenate([pairs.mean(axis=1, keepdims=True), change], axis=1, dtype=np.float32)


def radar_input(voxels: Floats) -> Floats:
    """Points, approach and retreat, seen from the front and from the side.

    Centring on the median height and dividing by the number of points leaves out how the radar
    is mounted and how many points its profile gives.
    """
    views = np.zeros(INPUT_SHAPES[Sensor.RADAR], np.float32)
    steps, _, rows, _ = views.shape
    counts = voxels[:, 0]
    step, away, up, right = cell = np.unravel_index(np.flatnonzero(counts > 0), counts.shape)
    if not len(step):
        return views
    points, speeds = counts[cell], voxels[:, 1][cell]
    below = np.bincount(up, points).cumsum()
    row = up - np.searchsorted(below, below[-1] / 2) + rows // 2
    shares = points * (row >= 0) * (row < rows) * 250 / below[-1]
    fields = np.stack([shares, 2 * shares * speeds.clip(min=0), -2 * shares * speeds.clip(max=0)])
    step, row, field = step * steps // len(voxels), row.clip(0, rows - 1), np.arange(3)[:, None]
    np.add.at(views, (step, field, row, right), fields)
    np.add.at(views, (step, 3 + field, row, away), fields)
    return np.sqrt(views)


def sound_input(mfcc: Floats) -> Floats:
    """The smoothed spectrum below the window's own peak, so the microphone's gain drops out."""
    steps, _, bands, frames = INPUT_SHAPES[Sensor.SOUND]
    level_db = idct(mfcc[:, : steps * frames], axis=0, norm="ortho") / _MFCC_PER_DB
    spectrum = (2 + 2 * (level_db - level_db.max()) / _SOUND_RANGE_DB).clip(min=0)
    return np.asarray(spectrum.reshape(1, bands, steps, frames).transpose(2, 0, 1, 3), np.float32)


def _pooled(values: Floats, *, axis: int, to: int) -> Floats:
    """Means of equal runs along an axis."""
    run = values.shape[axis] // to
    parts = (values[(slice(None),) * axis + (slice(first, None, run),)] for first in range(run))
    return np.asarray(sum(parts) / run, np.float32)
