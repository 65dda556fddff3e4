"""How a pack does against the diary on a box's held-out days."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import combinations
from statistics import fmean

from neurokiosk.federation.box_data import Routines, routines_at, window_starts
from neurokiosk.home.activities import Activity
from neurokiosk.home.box.folder import BoxFolder
from neurokiosk.home.recognition import Recogniser, sure_activity
from neurokiosk.home.recognition_pack import CLASSES, Evidence
from neurokiosk.home.samples import read_samples
from neurokiosk.home.timeline import Sensor
from neurokiosk.home.windows import Floats
from neurokiosk.inference.packs import Pack

LEAST_SPACING_S = 60  # the windows of one sampled run are near copies, and count once
MOST_MOMENTS = 1000
LEAST_DAYS = 2  # with the activity, since one day's chair and clothes prove little
Sensors = tuple[Sensor, ...]


@dataclass(frozen=True, kw_only=True)
class Moment:
    """One labelled window, and a pack's probabilities from each choice of its sensors."""

    day: date
    routines: Routines
    sensors: Sensors
    probabilities: Mapping[Sensors, Floats]

    def allows(self, activity: Activity) -> bool:
        return any(activity in routine for routine in self.routines)

    def shows(self, activity: Activity) -> bool:
        return all(routine[0] == activity for routine in self.routines)


def held_out_moments(box: BoxFolder, packs: Sequence[Pack]) -> list[list[Moment]]:
    """The same windows for each pack, through the ONNX network that the service would run."""
    starts = window_starts(box, held_out=True)
    routines = routines_at(starts, box.diary())
    spaced: list[datetime] = []
    for start in (each for each in starts if each.timestamp() in routines):
        if not spaced or start.timestamp() - spaced[-1].timestamp() >= LEAST_SPACING_S:
            spaced.append(start)
    days = {start.timestamp(): start.date() for start in spaced}
    recognisers = [Recogniser(pack) for pack in packs]
    moments: list[list[Moment]] = [[] for _ in packs]
    for window in read_samples(box, spaced[-MOST_MOMENTS:]):
        views = {
            sensors: replace(window, **{str(s): None for s in Sensor if s not in sensors})
            for sensors in _choices(window.sensors)
        }
        for recogniser, its_moments in zip(recognisers, moments, strict=True):
            moment = Moment(
                day=days[window.start.timestamp()],
                routines=routines[window.start.timestamp()],
                sensors=window.sensors,
                probabilities={s: recogniser.probabilities(view) for s, view in views.items()},
            )
            its_moments.append(moment)
    return moments


def agreement(moments: Sequence[Moment]) -> float:
    """How often the diary allows the likeliest activity, with every label weighing the same."""
    allowed = defaultdict(list)
    for moment in moments:
        likeliest = CLASSES[moment.probabilities[moment.sensors].argmax()]
        allowed[moment.routines].append(moment.allows(likeliest))
    return fmean(map(fmean, allowed.values()))


def usual_sensors(moments: Sequence[Moment]) -> Sensors:
    return Counter(moment.sensors for moment in moments).most_common(1)[0][0]


def evidence_from(moments: Sequence[Moment]) -> dict[Activity, Evidence]:
    """For each activity that the diary names on enough days."""
    sensors = usual_sensors(moments)
    complete = [moment for moment in moments if sensors in moment.probabilities]
    return {
        activity: _with_fewest_sensors(activity, complete, sensors)
        for activity in CLASSES
        if activity != Activity.OTHER
        and len({moment.day for moment in complete if moment.shows(activity)}) >= LEAST_DAYS
    }


def _with_fewest_sensors(activity: Activity, moments: Sequence[Moment], usual: Sensors) -> Evidence:
    """An activity needs only some sensors if it holds up whichever of the others work."""
    counted = [_counted(activity, moments, sensors) for sensors in _choices(usual)]
    for needed in counted:
        with_more = [each for each in counted if set(needed.sensors) <= set(each.sensors)]
        if all(each.is_enough for each in with_more):
            return replace(min(with_more, key=lambda each: each.accuracy), sensors=needed.sensors)
    return counted[-1]


def _counted(activity: Activity, moments: Sequence[Moment], sensors: Sensors) -> Evidence:
    """A window in which the activity is allowed but not named counts neither way."""
    cases = [moment for moment in moments if moment.shows(activity)]
    others = [moment for moment in moments if not moment.allows(activity)]
    hits, false_alarms = (
        sum(sure_activity(moment.probabilities[sensors]) == activity for moment in group)
        for group in (cases, others)
    )
    return Evidence(
        hits=hits,
        cases=len(cases),
        false_alarms=false_alarms,
        others=len(others),
        sensors=sensors,
        tested_on=f"this home's diary, on {len({m.day for m in moments})} held-out days",
    )


def _choices(sensors: Sensors) -> list[Sensors]:
    """From the fewest to all."""
    return [each for size in range(len(sensors)) for each in combinations(sensors, size + 1)]
