"""A patient's visits as trends, with medication timing."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox

from neurokiosk.report import trend_wording
from neurokiosk.screening.trends import Change, Point, Trend, find_trends, in_order
from neurokiosk.ui.insight.label_table import LabelTable
from neurokiosk.ui.insight.trend_chart import TrendChart
from neurokiosk.ui.language import tr
from neurokiosk.ui.layouts import STRETCH, add
from neurokiosk.ui.widgets import Card, Field, Label, Notice, Page
from neurokiosk.visit import Visit


def _summary(trends: Sequence[Trend]) -> Notice:
    changed = [trend_wording.title(trend, tr) for trend in trends if trend.has_real_change]
    if changed:
        sentence = tr(
            "Changed beyond the usual variation: {measures}.", measures="; ".join(changed)
        )
        return Notice(sentence, "caution")
    if any(trend.repeat_variation is not None for trend in trends):
        return Notice(tr("No measure that can be judged has changed beyond its usual variation."))
    return Notice()


def _compared(trend: Trend, earlier: Point, change: Change) -> str:
    return tr(
        "Since {date}, from {before} to {after}: {verdict}",
        date=f"{earlier.visit.started:%Y-%m-%d}",
        before=trend_wording.value(trend, earlier, tr),
        after=trend_wording.value(trend, trend.points[-1], tr),
        verdict=tr(trend_wording.CHANGES[change]),
    )


class TrendsView(Page):
    def __init__(self, visits: Sequence[Visit]) -> None:
        super().__init__()
        self._visits = in_order(visits)
        self._trends = find_trends(visits)
        if not self._trends:
            nothing = tr("Trends appear once two finished visits have the same measure.")
            add(self.body, Notice(nothing), STRETCH)
            return

        self._choice = QComboBox()
        self._choice.addItems([trend_wording.title(trend, tr) for trend in self._trends])
        self._chart = TrendChart()
        self._verdict = Label(role="strong")
        self._medication = Notice(tone="caution")
        self._table = LabelTable(
            [tr("Visit"), tr("Value"), tr("Parkinson's medication"), tr("Timing")], [2, 2, 3, 3]
        )
        key = tr(
            "The shaded band is the usual variation around the previous visit. Under each date "
            "is the time since the last dose, where it is known."
        )
        rules = f"{tr(trend_wording.REAL_CHANGE)} {tr(trend_wording.LEFT_OUT)}"
        add(
            self.body,
            _summary(self._trends),
            Field(tr("Measure"), self._choice),
            Card(self._verdict, self._chart, Label(key, "small"), self._medication),
            Card(self._table, Label(rules, "small")),
            STRETCH,
        )
        opening = next((n for n, trend in enumerate(self._trends) if trend.has_real_change), 0)
        self._choice.setCurrentIndex(opening)
        self._choice.currentIndexChanged.connect(self._show)
        self._show(opening)

    def _show(self, index: int) -> None:
        trend = self._trends[index]
        self._chart.show_trend(trend)
        self._chart.setAccessibleName(trend_wording.title(trend, tr))
        verdicts = [_compared(trend, trend.points[-2], trend.since_previous)]
        if len(trend.points) > 2:
            verdicts.append(_compared(trend, trend.points[0], trend.since_first))
        self._verdict.setText("\n".join(verdicts))
        differs = trend_wording.medication_differs(trend)
        self._medication.tell(tr(trend_wording.MEDICATION_DIFFERS) if differs else "")
        values = {point.visit.id: trend_wording.value(trend, point, tr) for point in trend.points}
        self._table.fill(
            [
                f"{visit.started:%Y-%m-%d}",
                values.get(visit.id, tr("Absent or left out")),
                trend_wording.medicine(visit.intake, tr),
                trend_wording.dose_timing(visit.intake, tr),
            ]
            for visit in reversed(self._visits)
        )
