"""The pages after the first: other measures, history, the model's limits and a place to sign."""

from collections.abc import Sequence
from itertools import zip_longest

from reportlab.platypus import Flowable, KeepTogether

from neurokiosk.report import history, wording
from neurokiosk.report.blocks import (
    BODY,
    INK,
    MUTED,
    SMALL,
    STRONG,
    Cell,
    Text,
    column_width,
    columns,
    gap,
    grid,
    heading,
    section,
    table,
)
from neurokiosk.report.measure_tables import measure_table, range_note
from neurokiosk.report.readings import correction_summary, readings, why_unmeasured
from neurokiosk.report.summary_page import TAPPING_MEASURES
from neurokiosk.report.trend_section import trend_section
from neurokiosk.screening.recalibration import applied_to
from neurokiosk.visit import HANDS, Screening, Task, Visit

_RATED_ITEMS = {
    "tapping_right": "Finger tapping item, right hand (0 to 4)",
    "tapping_left": "Finger tapping item, left hand (0 to 4)",
    "motor_total": "Motor examination total",
}
_VOWEL_NOTE = (
    "The vowel is not part of the score. A rough or breathy voice has more jitter and shimmer, "
    "and lower harmonics to noise and cepstral peak prominence. Age, a cold and the larynx "
    "change them too. All four depend on the microphone and the room, so compare them with this "
    "patient's other visits to this kiosk, and not with published ranges. Phonation time is how "
    "long the patient found comfortable, not their maximum."
)


def _task(visit: Visit, task: Task, width_pt: float) -> list[Flowable]:
    title = [Text(wording.TASKS[task], STRONG)]
    if absent_because := why_unmeasured(visit.tasks.get(task)):
        return [*title, gap(2), Text(absent_because)]
    on_page_one = {"tap_count", *TAPPING_MEASURES} if task in HANDS else set()
    shown = [reading for reading in readings(visit, task) if reading.name not in on_page_one]
    return title + measure_table(shown, width_pt)


def _measures(visit: Visit, width_pt: float) -> list[Flowable]:
    half_pt = column_width(width_pt)

    def side_by_side(left: Task, right: Task) -> Flowable:
        return columns(_task(visit, left, half_pt), _task(visit, right, half_pt), width_pt)

    blocks = [*heading("Smile, voice and further measures")[1:]]
    blocks += [side_by_side(Task.SMILE, Task.SPEECH), gap(7), side_by_side(*HANDS)]
    if Task.VOWEL in visit.tasks:
        measured = not why_unmeasured(visit.tasks[Task.VOWEL])
        note = [gap(14), Text(_VOWEL_NOTE if measured else "", SMALL)]
        blocks += [gap(7), columns(_task(visit, Task.VOWEL, half_pt), note, width_pt)]
    ranges = range_note(reading for task in Task for reading in readings(visit, task))
    ranges += " There is no range where the training data hold no such measure."
    return [*blocks, gap(3), Text(ranges, SMALL)]


def _ratings(screening: Screening) -> list[Flowable]:
    if not screening.ratings:
        return []
    lines = [
        f"{_RATED_ITEMS[rating.item]}: {rating.estimate:.3g} "
        f"(interval {rating.interval[0]:.3g} to {rating.interval[1]:.3g})."
        for rating in screening.ratings
    ]
    source = "A model estimated this from the recordings. No clinician rated it."
    return [*section("Estimated MDS-UPDRS ratings"), *map(Text, lines), Text(source, SMALL)]


def _history(visit: Visit, width_pt: float) -> list[Flowable]:
    cells: list[list[Cell]] = [
        [
            Text(answer.question, BODY.but(colour=MUTED)),
            Text(answer.text or history.NOT_ASKED, STRONG if answer.text == "Yes" else BODY),
        ]
        for answer in history.answers(visit)
    ]
    rows = [left + right for left, right in zip_longest(cells[:7], cells[7:], fillvalue=["", ""])]
    return [*section("History", room_pt=135), table([], rows, [23, 29, 36, 12], width_pt)]


def _adjustments(screening: Screening) -> str:
    policy = screening.policy
    made = []
    if policy.lower_threshold is not None or policy.upper_threshold is not None:
        made.append("The clinic set its own thresholds.")
    if recalibration := applied_to(screening):
        made.append(f"The clinic recalibrated the score on {recalibration.cases} confirmed cases.")
    return " ".join(made)


def _about(visit: Visit, width_pt: float, *, first_visit: bool) -> list[Flowable]:
    screening = wording.finished(visit)
    corrections = [
        f"{wording.TASKS[task]}. {summary}"
        for task, result in visit.tasks.items()
        if (summary := correction_summary(result))
    ]
    facts = {
        "Not examined": wording.NOT_EXAMINED,
        "Manual corrections": " ".join(corrections) or "None were made.",
    }
    if model := screening.model:
        ages = "It is supported for ages {} to {}.".format(*model.supported_ages)
        facts["Model"] = f"{model.name}, version {model.version}. {ages} {_adjustments(screening)}"
        facts["Tested on"] = model.tested_on
    if first_visit:
        facts["Earlier visits"] = "None is on record."
    # The page's heading may have cut these short.
    if len(visit.patient.name) > 40:
        facts["Patient"] = visit.patient.name
    if len(visit.patient.clinic_id) > 12:
        facts["Clinic's patient ID"] = visit.patient.clinic_id
    facts["Screened by"] = visit.operator
    facts["Visit"] = visit.id
    rows = [
        [Text(label, BODY.but(colour=MUTED)), Text(fact)] for label, fact in facts.items() if fact
    ]
    return [*heading("About this screening"), table([], rows, [23, 77], width_pt)]


def _signature(width_pt: float) -> list[Flowable]:
    labels = ["Clinician's name", "", "Signature", "", "Date"]
    lines = grid(
        [[Text(label, SMALL) for label in labels]],
        [width_pt * share for share in (0.37, 0.03, 0.37, 0.03, 0.2)],
        *(("LINEABOVE", (column, 0), (column, 0), 0.6, INK) for column in (0, 2, 4)),
        ("TOPPADDING", (0, 0), (-1, -1), 2),
    )
    return [*heading("Preliminary until a clinician signs"), gap(24), lines]


def detail_pages(visit: Visit, earlier: Sequence[Visit], width_pt: float) -> list[Flowable]:
    trends = trend_section(visit, earlier, width_pt)
    return [
        *_measures(visit, width_pt),
        *_ratings(wording.finished(visit)),
        *_history(visit, width_pt),
        *trends,
        # Nobody should be asked to sign a page that holds nothing else.
        KeepTogether([*_about(visit, width_pt, first_visit=not trends), *_signature(width_pt)]),
    ]
