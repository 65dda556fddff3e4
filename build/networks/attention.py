"""The face network's three custom operators, which crop the lips and eyes for a closer look.

A crop is a 4 x 4 matrix that maps the crop's column (x, y, 0, 1) onto the feature map.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from networks.graph import Graph

# Only a part of the matrix is in use: the 3 x 2 map from a row (x, y, 1) to a row (x, y).
_FROM = np.eye(4)[[0, 1, 3]]
_TO = np.eye(4)[:2]


def _planar(graph: Graph, crop: str) -> str:
    transposed = graph.add("Transpose", graph.reshape(crop, [4, 4]))
    rows = graph.add("MatMul", graph.floats(_FROM), transposed)
    return graph.add("MatMul", rows, graph.floats(_TO.T))


def crop_around(graph: Graph, landmarks: str, options: Mapping[str, Any]) -> str:
    """Landmarks2TransformMatrix: the level box around some of the (1, n, 3) landmarks."""
    points = graph.take(graph.reshape(landmarks, [-1, 3]), [0, 1], axis=1)
    line = graph.add(
        "Sub",
        graph.take(points, [options["right_rotation_idx"]], axis=0),
        graph.take(points, [options["left_rotation_idx"]], axis=0),
    )
    along = graph.add("Div", line, graph.add("ReduceL2", line))
    across = graph.add("MatMul", along, graph.floats([[0, 1], [-1, 0]]))
    axes = graph.add("Concat", along, across, axis=0)

    subset = graph.take(points, options["subset_idxs"], axis=0)
    level = graph.add("MatMul", subset, graph.add("Transpose", axes))
    low = graph.add("ReduceMin", level, axes=[0])
    high = graph.add("ReduceMax", level, axes=[0])
    centre = graph.add("Mul", graph.add("Add", low, high), graph.floats(0.5))
    scale = graph.floats([options["scale_x"], options["scale_y"]])
    size = graph.add("Mul", graph.add("Sub", high, low), scale)

    step = graph.add("Div", size, graph.floats([options["output_width"], options["output_height"]]))
    corner = graph.add("Sub", centre, graph.add("Mul", size, graph.floats(0.5)))
    unrotated = graph.add("Concat", graph.add("Mul", step, graph.floats(np.eye(2))), corner, axis=0)
    planar = graph.add("Transpose", graph.add("MatMul", unrotated, axes))
    rows = graph.add("MatMul", graph.floats(_TO.T), planar)
    return graph.add("MatMul", rows, graph.floats(_FROM))


def sample_crop(
    graph: Graph, features: str, crop: str, options: Mapping[str, Any], *, side: int
) -> str:
    """TransformTensorBilinear: read a square feature map at the crop's pixel centres."""
    rows, columns = np.mgrid[: options["output_height"], : options["output_width"]] + 0.5
    centres = np.stack([columns, rows, np.ones_like(rows)], axis=-1)[None]
    pixels = graph.add("MatMul", graph.floats(centres), _planar(graph, crop))
    grid = graph.add("Sub", graph.add("Mul", pixels, graph.floats(2 / side)), graph.floats(1))
    return graph.add("GridSample", features, grid, padding_mode="zeros", align_corners=0)


def leave_crop(graph: Graph, points: str, crop: str) -> str:
    """TransformLandmarks: map (1, n, 2) points of the crop back."""
    padded = graph.add("Pad", points, graph.integers([0, 0, 0, 0, 0, 1]), graph.floats(1))
    return graph.add("MatMul", padded, _planar(graph, crop))
