"""The words for home monitoring, shared by the PDF and the window, which translates them."""

from neurokiosk.home.activities import FACTS, Activity, ActivityType, Stage
from neurokiosk.home.baseline import Verdict
from neurokiosk.home.biomarkers import VARIETY, Estimate, Quantity
from neurokiosk.home.summary import Biomarker, HomeSummary, Source
from neurokiosk.home.tallies import PRESENT
from neurokiosk.home.timeline import Sensor
from neurokiosk.report.readings import number
from neurokiosk.report.wording import Translate

SUBJECTS = {PRESENT: "Someone in the room", VARIETY: "Variety"} | {
    activity.value: facts.title for activity, facts in FACTS.items()
}
UNITS = {
    (Source.BOX, Quantity.DURATION): "minutes an hour",
    (Source.BOX, Quantity.FREQUENCY): "times an hour",
    (Source.BOX, Quantity.VARIETY): "activities a day",
    (Source.DIARY, Quantity.DURATION): "minutes a day, in the diary",
    (Source.DIARY, Quantity.FREQUENCY): "times a day, in the diary",
    (Source.DIARY, Quantity.VARIETY): "activities a day, in the diary",
}
VERDICTS = {
    Verdict.BASELINE: "Baseline",
    Verdict.NO_CLEAR_CHANGE: "No clear change",
    Verdict.HIGHER: "Above baseline",
    Verdict.LOWER: "Below baseline",
    Verdict.NOT_JUDGED: "Not judged",
}
SENSORS = {Sensor.DEPTH: "Depth camera", Sensor.RADAR: "Radar", Sensor.SOUND: "Microphone"}
TYPES = {
    ActivityType.BASIC: "Basic",
    ActivityType.INSTRUMENTAL: "Instrumental",
    ActivityType.SOCIAL: "Social",
}
STAGES = {Stage.MILD: "mild", Stage.MODERATE: "moderate", Stage.SEVERE: "severe"}

DETECTED = "Detected, accuracy {percent}% in tests"
DIARY_ONLY = "From the diary only"
NOT_MEASURED = "Not measured"
NOT_OBSERVED = "Not observed"
CHANGE = "{subject}: {now} {unit} in the latest week, against {before} in the baseline."
CHANGES = "Changes worth a look"
NO_CHANGE = "Nothing that could be judged in the latest week differs clearly from the baseline."
UNJUDGED = "Too little was observed to judge: {subjects}."
NOTHING_JUDGED = (
    "The latest week cannot be judged. That takes a baseline of 14 observed days with the present "
    "box and model, and 4 later days in that week."
)
RULE = "A change is marked only if it is a quarter or more, and beyond day-to-day variation."
ASK_WHY = (
    "A change is a reason to ask, not a finding. Illness, a trip, a visitor or moved furniture "
    "can cause one."
)
OBSERVED = "The box observed {hours} hours, on {days} of these 28 days. Diary days: {diary}."
ONE_ROOM = (
    "The box sees one room and cannot tell who is in it. An empty room does not mean that the "
    "person was out. Time that was not observed is left out, and never counts as inactivity."
)
INTERVALS = (
    "The box's figures are per hour observed. In brackets is the 95% interval from day-to-day "
    "variation; it leaves out the model's own mistakes."
)
ACCURACY = (
    "Accuracy is balanced, so 50% is chance. It comes from laboratory recordings, so expect less "
    "in a home. For what a federated model has learned, it is agreement with the diary."
)
BASELINE = "The baseline is the first 14 observed days with this box and model, from {day}."
DIARY = (
    "A diary shows what was written down, so it is never judged for change. A routine counts as "
    "its main activity: a meal as eating."
)
GENERATED = "This month is generated. No box recorded it, and nobody lived it."

SENTENCES = (
    *(each for table in (SUBJECTS, UNITS, VERDICTS, SENSORS, TYPES) for each in table.values()),
    *STAGES.values(),
    *(
        value
        for name, value in dict(vars()).items()
        if name.isupper() and isinstance(value, str) and value not in (PRESENT, VARIETY)
    ),
)


def unit(biomarker: Biomarker, say: Translate = str) -> str:
    return say(UNITS[biomarker.source, biomarker.quantity])


def title(biomarker: Biomarker, say: Translate = str) -> str:
    return f"{say(SUBJECTS[biomarker.subject])}: {unit(biomarker, say)}"


def figure(biomarker: Biomarker, value: float) -> str:
    """In the biomarker's unit, with decimals that suit its size."""
    daily = biomarker.source is Source.DIARY and biomarker.quantity is not Quantity.VARIETY
    scale = 24 if daily else 1
    size = scale * biomarker.overall.value
    decimals = 0 if size >= 20 else 1 if size >= 1 else 2
    if 0 < scale * value < 10**-decimals / 2:
        return f"<{number(10**-decimals, decimals)}"
    return number(scale * value, decimals)


def with_interval(biomarker: Biomarker, estimate: Estimate | None) -> str:
    if estimate is None:
        return ""
    value = figure(biomarker, estimate.value)
    if estimate.interval is None:
        return value
    low, high = (figure(biomarker, end) for end in estimate.interval)
    return f"{value} ({low}–{high})"


def standing(summary: HomeSummary, activity: Activity, say: Translate = str) -> str:
    """Whether it was detected, is known from the diary only, or was not measured."""
    if (found := summary.find(activity, Quantity.DURATION)) is None:
        return say(NOT_MEASURED)
    if found.source is Source.DIARY:
        return say(DIARY_ONLY)
    # Rounded down, so that no model is shown as faultless for being nearly so.
    return say(DETECTED).format(percent=int(round(100 * summary.accuracy[activity], 6)))


def observed(summary: HomeSummary, say: Translate = str) -> str:
    return say(OBSERVED).format(
        hours=round(summary.observed_hours), days=summary.observed_days, diary=summary.diary_days
    )


def findings(summary: HomeSummary, say: Translate = str) -> list[str]:
    """The changes, or that there are none, and what could not be judged."""
    own = summary.from_box
    judged = {e.subject for e in own if e.verdict not in (Verdict.BASELINE, Verdict.NOT_JUDGED)}
    if not judged:
        return [say(NOTHING_JUDGED)]
    lines = [
        say(CHANGE).format(
            subject=say(SUBJECTS[each.subject]),
            now=figure(each, now.value),
            unit=unit(each, say),
            before=figure(each, each.baseline.value),
        )
        for each in summary.changes
        if each.baseline and (now := each.weeks[-1].estimate)
    ] or [say(NO_CHANGE)]
    unjudged = dict.fromkeys(say(SUBJECTS[e.subject]) for e in own if e.subject not in judged)
    return [*lines, say(UNJUDGED).format(subjects="; ".join(unjudged))] if unjudged else lines
