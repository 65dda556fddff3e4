import itertools
import math
from dataclasses import replace

import numpy as np
import pytest

from neurokiosk.capture.streams import SAMPLE_RATE_HZ
from neurokiosk.errors import DeviceError
from neurokiosk.landmarks.tracking import Sighting
from neurokiosk.visit import SCORED_TASKS, Ground, Problem, Status, Task, Visit
from neurokiosk.workflow.analysis import analyse_recording, conclude
from neurokiosk.workflow.coaching import Coach
from neurokiosk.workflow.demonstration import Demonstration, figures
from neurokiosk.workflow.demonstration.voice import generated_reading
from neurokiosk.workflow.live import LiveTask
from neurokiosk.workflow.live_update import Hint, Phase
from neurokiosk.workflow.sources import Replay
from support.recordings import FAST_VIDEO, ffmpeg, frame

ROOM = np.random.default_rng(0).normal(0, 0.001, (800, 1)).astype(np.float32)


class Patient:
    """A live source that never ends. It performs once it sees that the recording has begun."""

    live = True
    provider = None

    def __init__(self, pose=None, voice=None, arrives_s=0.0):
        self._pose, self._voice, self._arrives_s = pose, voice, arrives_s
        self.updates, self.now_s, self.began_s = [], 0.0, None

    def watch(self, update):
        self.updates.append(update)
        if update.phase is Phase.RECORDING and self.began_s is None:
            self.began_s = self.now_s

    @property
    def recorded_s(self):
        return 0.0 if self.began_s is None else self.now_s - self.began_s

    def frames(self, task):
        image = np.full((480, 640, 3), 128, np.uint8)
        for index in itertools.count():
            self.now_s = index / 30
            image[0, 0] = index % 2 * 255
            yield replace(frame(self.now_s), image=image)

    def tracker(self, task):
        return self

    def track(self, image, time_s):
        return Sighting(points=self._pose(self.recorded_s) if time_s >= self._arrives_s else None)

    def sound(self, task):
        voice = iter(self._voice[: len(self._voice) // 800 * 800].reshape(-1, 800, 1))
        while True:
            self.now_s += 800 / SAMPLE_RATE_HZ
            yield np.random.default_rng(round(20 * self.now_s)).permutation(ROOM) + (
                next(voice, 0) if self.began_s else 0
            )


def tapper(*, count=10, rate_hz=3.0, **options):
    def pose(time_s):
        opening = math.sin(math.pi * min(count, rate_hz * time_s)) ** 2
        return figures.hand_points(3 + 45 * opening, right=True)

    return Patient(pose, **options)


def perform(task, patient, **options):
    live = LiveTask(task, patient, **options)
    live.allow_start()
    return live.run(getattr(patient, "watch", lambda update: None))


def test_recording_waits_for_the_hand_counts_the_taps_and_stops():
    patient = tapper(arrives_s=5)
    take = perform(Task.RIGHT, patient)
    assert (take.result.measures["tap_count"], take.media) == (10, None)
    assert patient.began_s == pytest.approx(5 + 0.2 + 0.6 + 3, abs=0.2)
    assert patient.recorded_s < 5
    assert patient.updates[0].hint is Hint.SHOW_HAND
    assert [phase for phase, _ in itertools.groupby(u.phase for u in patient.updates)] == [*Phase]
    assert [count for count, _ in itertools.groupby(u.count for u in patient.updates)] == [
        *range(11)
    ]


def test_a_very_slow_patient_is_given_time():
    assert perform(Task.RIGHT, tapper(rate_hz=0.3)).result.measures["tap_count"] == 10


def test_a_patient_who_goes_on_is_stopped_and_one_who_gives_up_is_not_kept_waiting():
    assert perform(Task.RIGHT, tapper(count=1000)).result.measures["tap_count"] == 12
    patient = tapper(count=3)
    assert perform(Task.RIGHT, patient).result.problem is Problem.TOO_FEW_TAPS
    assert patient.recorded_s < 12


def test_practice_is_short_and_never_kept():
    patient = tapper(count=1000)
    assert perform(Task.RIGHT, patient, practice=True, keep_media=True).media is None
    assert patient.recorded_s < 3


def test_nothing_starts_before_it_is_allowed_and_cancelling_gives_nothing():
    patient = tapper()
    live = LiveTask(Task.RIGHT, patient)
    assert (
        live.run(lambda update: patient.watch(update) or patient.now_s < 10 or live.cancel())
        is None
    )
    assert {update.phase for update in patient.updates} == {Phase.POSITIONING}


def test_the_smile_stops_once_the_third_has_ended():
    patient = Patient(
        lambda time_s: figures.face_points(math.sin(math.pi * min(3, time_s / 4)) ** 4)
    )
    assert perform(Task.SMILE, patient).result.measures["smile_count"] == 3
    assert 11.5 < patient.recorded_s < 14


def test_a_long_breath_does_not_end_the_reading():
    reading = generated_reading()
    paused = np.insert(reading, round(3.9 * SAMPLE_RATE_HZ), np.zeros(3 * SAMPLE_RATE_HZ))
    patient = Patient(voice=paused)
    result = perform(Task.SPEECH, patient).result
    assert result.measures["reading_time_s"] == pytest.approx(
        len(paused) / SAMPLE_RATE_HZ - 2, abs=0.3
    )
    assert patient.recorded_s < len(paused) / SAMPLE_RATE_HZ + 5


def test_a_patient_who_says_nothing_gets_a_retake():
    assert perform(Task.SPEECH, Patient(voice=np.zeros(800))).result.problem is Problem.NO_SPEECH


def test_an_unplugged_device_reaches_the_caller():
    def pose(time_s):
        if time_s > 1:
            raise DeviceError("unplugged")
        return figures.hand_points(3, right=True)

    with pytest.raises(DeviceError):
        perform(Task.RIGHT, Patient(pose))


HAND = figures.hand_points(30, right=True) / 10


@pytest.mark.parametrize(
    ("sighting", "grey", "fps", "hint"),
    [
        (Sighting(points=HAND), 128, 30, None),
        (Sighting(), 128, 30, Hint.SHOW_HAND),
        (Sighting(other_hand=True), 128, 30, Hint.OTHER_HAND),
        (Sighting(points=HAND / 4 + 20), 128, 30, Hint.CLOSER),
        (Sighting(points=HAND * 3), 128, 30, Hint.FURTHER),
        (Sighting(points=HAND - (12, 0)), 128, 30, Hint.CENTRE),
        (Sighting(points=HAND, rival=True), 128, 30, Hint.ONE_PERSON),
        (Sighting(points=HAND), 15, 30, Hint.MORE_LIGHT),
        (Sighting(points=HAND), 128, 15, Hint.MORE_LIGHT),
    ],
)
def test_hints(sighting, grey, fps, hint):
    coach = Coach(Task.RIGHT)
    hints = [coach.advise(frame(index / fps, grey=grey), sighting) for index in range(2 * fps)]
    assert hints[-1] is hint


def test_the_demonstration_gives_a_score_from_every_task():
    visit = Visit(demonstration=True)
    for task in Task:
        visit = visit.with_result(perform(task, Demonstration(speed=math.inf)).result)
    screening = conclude(visit).screening
    assert visit.tasks[Task.LEFT].measures["tap_count"] == 10
    assert visit.tasks[Task.SMILE].measures["smile_count"] == 3
    assert visit.tasks[Task.VOWEL].measures["f0_hz"] == pytest.approx(130, abs=1)
    assert screening.scored_tasks == SCORED_TASKS
    assert Ground.UNLIKE_TRAINING not in screening.grounds


@pytest.mark.parametrize("task", [Task.RIGHT, Task.SPEECH])
def test_a_replay_equals_its_file_and_kept_media_measures_the_same(task, sample_visit, tmp_path):
    take = perform(task, Replay(sample_visit, speed=math.inf), keep_media=True)
    assert take.result == analyse_recording(task, sample_visit / f"{task}.mp4")

    (tmp_path / "kept.mkv").write_bytes(take.media)
    kept = analyse_recording(task, tmp_path / "kept.mkv")
    for name in list(kept.measures)[:3]:
        assert kept.measures[name] == pytest.approx(take.result.measures[name], rel=0.03)
    assert kept.status is Status.OK


def test_a_camera_that_slows_in_dim_light_asks_for_light_and_is_not_scored(sample_visit, tmp_path):
    dim = ("-vf", "fps=15,eq=brightness=-0.35")
    ffmpeg("-i", sample_visit / "right.mp4", *dim, *FAST_VIDEO, tmp_path / "right.mp4")
    live, hints = LiveTask(Task.RIGHT, Replay(tmp_path, speed=math.inf)), []
    live.allow_start()
    result = live.run(lambda update: hints.append(update.hint)).result
    assert hints.count(Hint.MORE_LIGHT) > 0.7 * len(hints)
    assert (result.status, result.measures) == (Status.RETAKE, {})
    assert "light" in result.reason
