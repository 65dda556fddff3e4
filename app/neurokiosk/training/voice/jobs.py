"""The two whole jobs: make a voice pack, and write an evaluation."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from neurokiosk.inference import packs
from neurokiosk.inference.runtime import Network
from neurokiosk.screening.voice_model import (
    INPUT,
    PARAMETERS_FILE,
    THRESHOLD,
    Fit,
    Parameters,
    Strategy,
    Target,
)
from neurokiosk.tables.write import render_table
from neurokiosk.training.voice import pages
from neurokiosk.training.voice.ensemble import Ensemble, fit_ensembles
from neurokiosk.training.voice.evidence import Evidence, gather_evidence
from neurokiosk.training.voice.export import export_ensemble
from neurokiosk.training.voice.protocols import TRIVIAL, Protocol, Tested, cross_validate
from neurokiosk.training.voice.recordings import Vowels, measure_vowels
from neurokiosk.training.voice.samples import Sample
from neurokiosk.training.voice.settings import Settings
from neurokiosk.training.voice.tables import LABEL, load_oxford, load_shared
from neurokiosk.training.voice.workers import Workers
from neurokiosk.writing import write_atomically

_PACK_METRICS = {Target.DETECTION: ("accuracy", "auroc"), Target.SEVERITY: ("mae", "r2")}


@dataclass(frozen=True)
class Job:
    data_dir: Path
    settings: Settings
    workers: Workers

    def train(self, out_dir: Path, *, name: str) -> packs.Pack:
        """The pack carries its own by-person error, so training measures that first."""
        samples = load_oxford(self.data_dir)
        packs.make_room_for_pack(out_dir, [PARAMETERS_FILE, packs.CARD, *(t.file for t in Target)])
        vowels = measure_vowels(self.data_dir)
        tested = cross_validate(samples, Protocol.BY_PERSON, self.settings, self.workers)
        (whole,) = Workers().map(fit_ensembles, [(samples, self.settings)], "Ensembles on everyone")
        parameters = Parameters(
            {target: _fit(tested[target]) for target in Target},
            *_false_alarms(whole[Target.DETECTION], vowels),
        )
        contents = {t.file: _checked_export(whole[t], samples[t]) for t in Target}
        contents[PARAMETERS_FILE] = packs.readable_json(parameters)
        version = packs.version_of(*contents.values())
        card = pages.card(f"{name} {version}", tested, parameters, self.settings)
        manifest = packs.Manifest(name=name, version=version, kind=packs.PackKind.VOICE)
        return packs.write_pack(out_dir, manifest, contents | {packs.CARD: card.encode()})

    def evaluate(self, out_dir: Path) -> list[str]:
        """Returns the headlines."""
        samples = load_oxford(self.data_dir)
        tables = load_shared(self.data_dir, samples[Target.DETECTION])
        out_dir.mkdir(parents=True, exist_ok=True)
        vowels = measure_vowels(self.data_dir)
        evidence = gather_evidence(samples, tables, vowels, self.settings, self.workers)
        write_evaluation(evidence, out_dir)
        return pages.headlines(evidence)


def write_evaluation(evidence: Evidence, out_dir: Path) -> None:
    from neurokiosk.training.voice.plots import PLOTS, draw  # shap takes seconds to load

    write_atomically(out_dir / "metrics.json", packs.readable_json(_metrics(evidence)))
    for target in Target:
        write_atomically(out_dir / f"predictions_{target}.csv", _predictions(evidence, target))
    write_atomically(out_dir / "results.md", pages.results(evidence).encode())
    for file in PLOTS:
        write_atomically(out_dir / file, draw(file, evidence))


def _fit(tested: Tested) -> Fit:
    sample = tested.sample
    kept = {
        name: {metric: figures[metric] for metric in _PACK_METRICS[sample.target]}
        for name, figures in tested.figures.items()
    }
    return Fit(
        ranges={
            name: (float(np.nanmin(values)), float(np.nanmax(values)))
            for name, values in zip(sample.target.columns, sample.measures.T, strict=True)
        },
        people=len(set(sample.groups)),
        by_person={strategy: kept[strategy] for strategy in Strategy},
        baseline=kept[TRIVIAL[sample.target]],
    )


def _false_alarms(
    ensemble: Ensemble, vowels: Mapping[str, Vowels]
) -> tuple[int, dict[Strategy, int]]:
    """How many healthy people's recordings there are, and how many each strategy flags."""
    healthy = [
        row
        for each in vowels.values()
        for row in each.people.loc[each.people[LABEL] == 0, list(Target.DETECTION.columns)].values
    ]
    if not healthy:
        return 0, {}
    scores = ensemble.predict(np.array(healthy))
    return len(healthy), {each: int((scores[each] >= THRESHOLD).sum()) for each in Strategy}


def _checked_export(ensemble: Ensemble, sample: Sample) -> bytes:
    """The card's figures are those of the Python model, so the ONNX file must agree with it."""
    model = export_ensemble(ensemble)
    (exported,) = Network(model).run({INPUT: sample.measures.astype(np.float32)})
    estimates = ensemble.predict(sample.measures)
    gaps = abs(exported - np.transpose([estimates[strategy] for strategy in Strategy]))
    # A base model's last bit can tip a rare row over one of the stack's thresholds.
    if np.mean(gaps <= 1e-3 * ensemble.bases.scale.width) < 0.99:
        raise RuntimeError(f"The exported {sample.target} ensemble differs from the trained one")
    return model


def _metrics(evidence: Evidence) -> dict[str, object]:
    return {
        **{
            protocol.name.lower(): {
                **{target: each.figures for target, each in tested.items()},
                "fusion_folds": evidence.fusion_folds[protocol],
            }
            for protocol, tested in evidence.tested.items()
        },
        "from_first_score": evidence.from_first_score,
        "from_early_months": evidence.from_early_months,
        "ensemble_on_audio": evidence.ensemble_on_audio,
        "travel": evidence.travel,
        "travel_conditions": evidence.travel.chosen.conditions(),
    }


def _predictions(evidence: Evidence, target: Target) -> bytes:
    """A group is a person under one protocol, and a row of its own under the other."""
    names = list(evidence.tested[Protocol.BY_PERSON][target].estimates)
    rows = []
    for protocol, by_target in evidence.tested.items():
        tested = by_target[target]
        numbers = np.transpose([tested.sample.truth, *map(tested.estimates.__getitem__, names)])
        rows += [
            [protocol, fold, group, *values]
            for fold, group, values in zip(
                tested.fold.tolist(),
                tested.sample.groups.tolist(),
                numbers.round(5).tolist(),
                strict=True,
            )
        ]
    return render_table(["protocol", "fold", "group", "truth", *names], rows)
