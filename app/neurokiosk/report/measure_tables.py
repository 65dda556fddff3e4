"""A task's measures beside the controls' range."""

from collections.abc import Iterable, Sequence

from reportlab.platypus import Flowable

from neurokiosk.report.blocks import BODY, MUTED, SMALL, STRONG, Cell, Text, gap, table
from neurokiosk.report.readings import Reading, quantity

_FAINT = BODY.but(colour=MUTED)


def _row(reading: Reading) -> list[Cell]:
    value = Text("not measured", _FAINT)
    if reading.value is not None:
        figure = quantity(reading.value, reading.measure)
        value = Text(f"{figure} ({reading.flag})", STRONG) if reading.flag else Text(figure)
    return [reading.measure.label, value, Text(reading.controls_range or "no range", _FAINT)]


def measure_table(shown: Sequence[Reading], width_pt: float) -> list[Flowable]:
    """The table, then the reason for each measure that is absent from it."""
    band = next((each.reference.age_band for each in shown if each.reference), None)
    titles = ["", "This visit", f"Controls, {band}" if band else "Controls"]
    absent: dict[str, list[str]] = {}
    for reading in shown:
        if reading.absent_because:
            absent.setdefault(reading.absent_because, []).append(reading.measure.label)
    blocks = [table(titles, [_row(reading) for reading in shown], [39, 30, 31], width_pt)]
    for reason, labels in absent.items():
        blocks += [gap(2), Text(f"{', '.join(labels).capitalize()}: {reason}", SMALL)]
    return blocks


def range_note(shown: Iterable[Reading]) -> str:
    references = [reading.reference for reading in shown if reading.reference]
    if not references:
        return ""
    fewest = min(reference.controls for reference in references)
    return (
        f"A range holds the middle 90% of at least {fewest} controls aged "
        f"{references[0].age_band}, so 1 control in 10 falls outside it."
    )
