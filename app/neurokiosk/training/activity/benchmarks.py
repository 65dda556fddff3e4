"""The activity network on a public set's own classes, leaving one subject out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from neurokiosk.home.windows import Floats
from neurokiosk.training.activity.clips import Clips, Integers, prepare
from neurokiosk.training.activity.datasets import load_utd_mhad
from neurokiosk.training.activity.fitting import fit, predict
from neurokiosk.training.activity.networks import ActivityNetwork
from neurokiosk.training.activity.radar_sets import (
    MARS_MOVEMENTS,
    mars_examples,
    opposites,
    with_mirror_images,
)
from neurokiosk.training.activity.settings import Settings

BOTH = "both"
MIRRORED = "radar and its mirror image"


@dataclass(frozen=True, kw_only=True)
class Benchmark:
    title: str
    clips: Clips
    steps: int
    baselines: Mapping[str, float]  # logistic regression's accuracy, by the sensors that it had
    enlarged: Callable[[Clips], Clips] = lambda clips: clips


@dataclass(frozen=True)
class HeldOutAnswers:
    benchmark: Benchmark
    tested: Clips
    answers: Mapping[str, Integers]  # by a sensor's name, BOTH or MIRRORED

    def accuracy(self, sensors: str, subject: int | None = None) -> float:
        right = self.answers[sensors] == self.tested.labels
        return float(np.mean(right if subject is None else right[self.tested.subjects == subject]))


def mars_benchmark(data_dir: Path, settings: Settings) -> Benchmark:
    return Benchmark(
        title="MARS",
        clips=prepare(mars_examples(data_dir), MARS_MOVEMENTS),
        steps=settings.mars_steps,
        baselines={"radar": 0.873, MIRRORED: 0.873},
        enlarged=with_mirror_images,
    )


def utd_mhad_benchmark(data_dir: Path, settings: Settings) -> Benchmark:
    return Benchmark(
        title="UTD-MHAD",
        clips=load_utd_mhad(data_dir),
        steps=settings.utd_steps,
        baselines={"depth": 0.797, "inertial": 0.897, BOTH: 0.921},
    )


def leave_one_subject_out(benchmark: Benchmark, *, seed: int) -> HeldOutAnswers:
    """One network for each subject, which answers with every sensor and with each one alone."""
    clips = benchmark.clips
    tested = clips[clips.trials > 0]
    answers = {sensors: np.zeros(len(tested), np.int64) for sensors in benchmark.baselines}
    for subject in tqdm(np.unique(clips.subjects), benchmark.title, unit="fold", disable=None):
        torch.manual_seed(seed)
        network = ActivityNetwork(clips.shapes, len(clips.classes))
        fit(network, benchmark.enlarged(clips[clips.subjects != subject]), steps=benchmark.steps)
        own = tested.subjects == subject
        for sensors, its_answers in answers.items():
            its_answers[own] = _probabilities(network, tested[own], sensors).argmax(axis=1)
    return HeldOutAnswers(benchmark, tested, answers)


def _probabilities(network: ActivityNetwork, clips: Clips, sensors: str) -> Floats:
    if sensors == MIRRORED:
        plain, mirrored = np.split(predict(network, with_mirror_images(clips).inputs), 2)
        return np.asarray((plain + mirrored[:, opposites(clips.classes)]) / 2)
    return predict(network, clips.inputs if sensors == BOTH else {sensors: clips.inputs[sensors]})
