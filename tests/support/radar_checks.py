"""What must hold for any bytes at all. The property test and the fuzzer both ask it."""

import numpy as np

from neurokiosk.home.sensors.radar_frames import MAX_FRAME_BYTES, RadarParser
from neurokiosk.home.windows import radar_voxels
from support.box_captures import radar_frame

_LAST = (4_000_000_001, [[0.5, 2.0, -0.25, 1.0]])
_SOUND_FRAME = radar_frame(*_LAST)


def parsed(stream, piece_bytes=None):
    """Each frame as its number and a list of its points."""
    parser, frames = RadarParser(speed_step_m_s=0.25), []
    piece_bytes = piece_bytes or max(len(stream), 1)
    for start in range(0, len(stream), piece_bytes):
        frames += parser.feed(stream[start : start + piece_bytes])
        assert parser.waiting_bytes < MAX_FRAME_BYTES
    return [(frame.number, frame.points.tolist()) for frame in frames]


def check_survives(stream, piece_bytes):
    frames = parsed(stream + _SOUND_FRAME)
    assert frames[-1] == _LAST, "a sound frame was lost to what came before it"
    assert parsed(stream + _SOUND_FRAME, piece_bytes) == frames
    if any(points for _, points in frames[:-1]):
        clouds = [np.reshape(points, (-1, 4)) for _, points in frames]
        assert abs(np.concatenate(clouds)).max() <= 1000, "an impossible point got through"
        voxels = radar_voxels(clouds, times_s=np.arange(len(clouds)) / 20)
        assert np.isfinite(voxels.sum())
