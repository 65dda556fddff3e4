import re

import numpy as np
import pandas as pd
import pytest
import torch
from sklearn import linear_model

from neurokiosk.errors import UserError
from neurokiosk.inference.packs import open_pack
from neurokiosk.inference.runtime import Network
from neurokiosk.screening.model import Model
from neurokiosk.training.screening import figures
from neurokiosk.training.screening.cross_validation import cross_validate
from neurokiosk.training.screening.ensemble import Ensemble
from neurokiosk.training.screening.fitting import fit_model
from neurokiosk.training.screening.kernels import Ridge
from neurokiosk.training.screening.norms import repeat_variation
from neurokiosk.training.screening.sample import draw_sample, feature_columns, split_people
from neurokiosk.training.screening.settings import QUICK
from neurokiosk.training.screening.ufnet import attend
from neurokiosk.training.visits import load_visits
from neurokiosk.visit import HANDS, SCORED_TASKS, Task
from support.feature_tables import INPUTS, TINY, write_tables


@pytest.fixture(scope="module")
def visits(generated):
    return load_visits(generated)


@pytest.fixture(scope="module")
def exported(visits):
    sample = draw_sample(visits, TINY)
    ensemble = Ensemble(sample, TINY)
    return sample, ensemble, Network(ensemble.export(sample.inputs.take(np.arange(2))))


def test_cross_validation_on_the_real_tables(data):
    visits = figures.scored(cross_validate(load_visits(data), QUICK))
    measured = figures.summarise(visits)

    # The small configuration scores about 0.78 and 0.70. Far more would mean a leak.
    assert 0.76 < measured["auroc"] < 0.85
    assert measured["within_study_auroc"] > 0.67
    assert measured["ece"] < 0.05
    assert measured["controls_above_upper"] == pytest.approx(0.05, abs=0.025)
    assert measured["patients_below_lower"] == pytest.approx(0.10, abs=0.035)
    assert figures.by_score(visits)["covered"].all()


@pytest.mark.parametrize("tasks", [SCORED_TASKS, (Task.LEFT, Task.SPEECH), (Task.SMILE,)])
def test_onnx_matches_torch(exported, tasks):
    sample, ensemble, network = exported
    inputs = sample.inputs.take(sample.inputs.having(tasks)).only(tasks)

    assert network.run(inputs.feed())[0] == pytest.approx(ensemble.evidence(inputs), abs=1e-4)


def test_dropout_survives_export_and_gives_the_same_spread_each_time(exported):
    sample, _, network = exported
    spread = network.run(sample.inputs.feed())[1]

    assert np.median(spread) > 0.01
    assert (network.run(sample.inputs.feed())[1] == spread).all()


def test_a_masked_task_has_no_effect(exported):
    sample, _, network = exported
    feed = sample.inputs.take(np.arange(20)).only([Task.RIGHT, Task.SPEECH]).feed()
    altered = feed | {"left": -feed["left"], "smile": -feed["smile"]}

    assert network.run(altered)[0] == pytest.approx(network.run(feed)[0], abs=1e-6)


def test_attention_follows_the_keys_and_avoids_an_uncertain_task():
    values, queries = torch.eye(2), torch.ones(2, 2)
    keys = torch.tensor([[2.0, 2.0], [0.0, 0.0]])

    assert attend(queries, keys, values, torch.zeros(2))[0, 0] > 0.9
    assert attend(queries, keys, values, torch.tensor([6.0, 0.0]))[0, 0] < 0.1


def test_the_same_seed_gives_the_same_model(visits):
    assert fit_model(visits, TINY) == fit_model(visits, TINY)


def test_a_person_is_never_on_both_sides(visits, exported):
    sample = exported[0]
    folds = pd.Series(split_people(visits.details, 5, seed=3))

    assert (folds.groupby(visits.details["person"]).nunique() == 1).all()
    assert (
        (pd.DataFrame(sample.seen.T).groupby(sample.details["person"]).nunique() == 1).all().all()
    )


def test_which_tasks_a_visit_has_teaches_nothing(tmp_path):
    """The features are noise, and most patients, but no controls, lack tapping."""
    visits = load_visits(write_tables(tmp_path, people=600, effects=dict.fromkeys(Task, 0)))
    lacking = (visits.details["label"] == 1) & (visits.details.index % 4 > 0)
    for hand in HANDS:
        visits.features[hand].loc[lacking] = np.nan
    model = fit_model(visits, TINY).load()
    inputs = model.prepare(feature_columns(visits, TINY))
    complete = inputs.take(inputs.having(SCORED_TASKS))

    with_tapping = model.estimate(complete).probability.mean()
    without = model.estimate(complete.only([Task.SMILE, Task.SPEECH])).probability.mean()

    assert without == pytest.approx(with_tapping, abs=0.08)


def test_a_task_that_is_noise_is_not_proven(tmp_path):
    visits = load_visits(write_tables(tmp_path, effects={Task.SMILE: 0}))
    model = fit_model(visits, TINY).load()

    assert not model.calibration([Task.SMILE]).proven
    assert model.calibration([Task.SMILE, Task.SPEECH]).proven


def test_no_input_counts_frames_or_follows_gain():
    banned = r"smile_.*entropy|num_peaks|numFreeze|numInterruptions|degree|wrist|^ashr?$|cepm0|^f0"

    assert not [name for names in INPUTS.values() for name in names if re.search(banned, name)]


def test_a_rating_is_kept_only_if_it_beats_the_median_on_every_table(pack):
    ratings = Model.load(pack).parameters.ratings
    card = pack.path("CARD.md").read_text()

    assert [rating.item for rating in ratings] == ["motor_total"]
    assert re.search(r"Tapping item \| 120 hands rated .* \| yes \| \*\*no\*\* \|", card)
    assert open_pack(pack.folder) == pack


def test_repeat_variation_ignores_long_gaps_and_new_diagnoses():
    def pairs(name, count, *, second_day="2020-06-01", second_label=0, change=1.0):
        return [
            {"person": f"{name}{n}", "day": day, "label": label, "value": value}
            for n in range(count)
            for day, label, value in ((second_day, second_label, change), ("2020-01-01", 0, 0))
        ]

    others = pairs("late", 20, second_day="2023-01-01", change=9) + pairs(
        "ill", 20, second_label=1, change=9
    )

    assert repeat_variation(pd.DataFrame(pairs("steady", 40) + others)) == 1
    assert repeat_variation(pd.DataFrame(pairs("steady", 5) + others)) is None


def test_withholding_takes_the_least_certain_first():
    visits = pd.DataFrame({"probability": [0.55, 0.9, 0.1, 0.8], "label": [0, 1, 0, 0]})

    assert figures.error_by_coverage(visits, np.array([0.5, 0.75, 1])) == pytest.approx(
        [0, 1 / 3, 0.5]
    )


def test_too_few_people_are_refused(visits):
    with pytest.raises(UserError, match="needs 20 patients"):
        fit_model(visits.take(np.arange(40)), TINY)


@pytest.mark.parametrize("rows", [20, 200])
def test_the_kernels_ridge_matches_scikit_learn_along_either_side(rows):
    values, targets = torch.randn(rows, 51, generator=torch.Generator().manual_seed(0)).split(50, 1)
    inside = torch.arange(rows) % 4 > 0

    weights = Ridge(values, targets[:, 0]).solve(inside, [3.0])

    centred = (targets[inside] - targets[inside].mean()).numpy()[:, 0]
    expected = linear_model.Ridge(3.0, fit_intercept=False).fit(values[inside].numpy(), centred)
    assert weights.numpy()[:, 0] == pytest.approx(expected.coef_, abs=1e-4)
