"""The report's four weeks at home."""

from reportlab.platypus import Flowable, KeepTogether

from neurokiosk.home.activities import FACTS, Activity
from neurokiosk.home.biomarkers import Quantity
from neurokiosk.home.summary import Biomarker, HomeSummary, Source, full_share
from neurokiosk.home.tallies import PRESENT
from neurokiosk.report import home_wording as words
from neurokiosk.report.blocks import (
    BODY,
    SMALL,
    STRONG,
    Cell,
    Text,
    column_width,
    columns,
    gap,
    section,
    table,
)
from neurokiosk.report.home_charts import HourChart, WeekChart
from neurokiosk.report.stationery import day

_CELL = BODY.but(size_pt=7.5)


def _opening(summary: HomeSummary) -> list[Flowable]:
    lines = [Text(words.GENERATED, STRONG), gap(3)] if summary.generated else []
    if summary.changes:
        lines += [Text(f"{words.CHANGES}:", STRONG)]
    lines += [Text(each, STRONG if summary.changes else BODY) for each in words.findings(summary)]
    if summary.changes:
        lines += [Text(words.ASK_WHY)]
    sensors = ", ".join(
        f"{name.lower()} {summary.sensor_hours[sensor]:.0f}"
        for sensor, name in words.SENSORS.items()
    )
    return [*lines, gap(4), Text(f"{words.observed(summary)} Hours by sensor: {sensors}.", _CELL)]


def _charts(summary: HomeSummary, width_pt: float) -> list[Flowable]:
    """Presence, beside the activity that changed or else the one most likely to."""
    durations = [e for e in summary.biomarkers if e.grid and e.source is Source.BOX]
    changed = {each.subject for each in summary.changes}
    durations.sort(
        key=lambda e: (
            e.subject != PRESENT,
            e.subject not in changed,
            e.subject != Activity.WALKING,
        )
    )
    halves: list[list[Flowable]] = [
        [
            Text(words.SUBJECTS[each.subject], STRONG),
            HourChart(each.grid, summary.first_day, full_share=(full := full_share(each.grid))),
            Text(f"Darkest: {60 * full:.0f} min an hour. Struck through: not observed.", SMALL),
        ]
        for each in durations[:2]
    ]
    left, right, *_ = [*halves, [gap(0)], [gap(0)]]
    return [gap(6), columns(left, right, width_pt)] if halves else []


def _box_row(summary: HomeSummary, each: Biomarker) -> list[Cell]:
    name = Text(words.SUBJECTS[each.subject], _CELL.but(bold=True))
    if each.quantity is Quantity.FREQUENCY:  # the row under its duration
        name = Text(words.standing(summary, Activity(each.subject)), SMALL)
    style = _CELL.but(bold=each.verdict.is_change)
    last_week = words.with_interval(each, each.weeks[-1].estimate) or words.NOT_OBSERVED
    return [
        name,
        Text(words.unit(each), _CELL),
        Text(words.with_interval(each, each.overall), _CELL),
        WeekChart(each),
        Text(words.with_interval(each, each.baseline) or "Not yet", _CELL),
        Text(last_week, style),
        Text(words.VERDICTS[each.verdict], style),
    ]


def _box_table(summary: HomeSummary, width_pt: float) -> list[Flowable]:
    rows = [_box_row(summary, e) for e in summary.biomarkers if e.source is Source.BOX]
    titles = ["From the box", "", "Four weeks", "Weeks", "Baseline", "Last week", ""]
    key = (
        "Weeks are drawn from zero, over the baseline's interval in grey. The baseline is the "
        f"first 14 observed days with this box and model: {'; '.join(summary.models)}."
    )
    notes = Text(f"{words.INTERVALS} {key} {words.ACCURACY} {words.ONE_ROOM}", SMALL)
    blocks = [gap(6), table(titles, rows, [21, 13, 15, 8, 15, 15, 15], width_pt), gap(3), notes]
    return blocks if rows else []


def _other_activities(summary: HomeSummary, width_pt: float) -> list[Flowable]:
    found = {
        activity: [summary.find(activity, each) for each in (Quantity.DURATION, Quantity.FREQUENCY)]
        for activity in Activity
    }
    rows: list[list[Cell]] = [
        [Text(FACTS[activity].title, _CELL)]
        + [Text(words.with_interval(each, each.overall), _CELL) for each in pair if each]
        for activity, pair in found.items()
        if pair[0] and pair[0].source is Source.DIARY
    ]
    absent = [FACTS[activity].title.lower() for activity, pair in found.items() if not pair[0]]
    notes: list[Flowable] = [Text(f"{words.NOT_MEASURED}: {'; '.join(absent)}.", _CELL)] * bool(
        absent
    )
    if not rows:
        return [gap(6), *notes]
    titles = [words.DIARY_ONLY, "Minutes a day", "Times a day"]
    diary = table(titles, rows, [38, 29, 33], column_width(width_pt))
    notes += [gap(3), Text(words.DIARY, SMALL)]
    return [gap(6), KeepTogether([columns([diary], notes, width_pt)])]


def home_section(summary: HomeSummary, width_pt: float) -> list[Flowable]:
    return [
        *section(f"At home, {day(summary.first_day)} to {day(summary.last_day)}", room_pt=300),
        *_opening(summary),
        *_charts(summary, width_pt),
        *_box_table(summary, width_pt),
        *_other_activities(summary, width_pt),
    ]
