"""The two whole jobs: make a pack, and write an evaluation."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec
import pandas as pd
import torch
from threadpoolctl import threadpool_limits

from neurokiosk.inference import packs
from neurokiosk.screening.parameters import NETWORK_FILE, PARAMETERS_FILE
from neurokiosk.tables.write import render_table
from neurokiosk.training.screening import figures
from neurokiosk.training.screening.card import tested_on, write_card
from neurokiosk.training.screening.clinic import with_clinic
from neurokiosk.training.screening.evidence import gather_evidence
from neurokiosk.training.screening.fitting import fit_model
from neurokiosk.training.screening.norms import find_norms
from neurokiosk.training.screening.plots import draw_plots
from neurokiosk.training.screening.settings import Settings
from neurokiosk.training.screening.severity import fit_proven
from neurokiosk.training.visits import Visits, load_rated_hands, load_visits, require_encoder
from neurokiosk.writing import write_atomically

PREDICTION_COLUMNS = ["person", "day", "study", "label", "probability", "outcome"]


def load_tables(
    data_dir: Path, clinic_exports: Sequence[Path], settings: Settings
) -> tuple[Visits, pd.DataFrame]:
    """The visits and the rated hands. All that can be wrong with the input shows here."""
    if settings.speech_encoder:
        require_encoder(data_dir, settings.speech_encoder)
    return with_clinic(load_visits(data_dir), clinic_exports, settings), load_rated_hands(data_dir)


def train_pack(
    visits: Visits, rated_hands: pd.DataFrame, settings: Settings, out_dir: Path, *, name: str
) -> packs.Pack:
    packs.make_room_for_pack(out_dir, (NETWORK_FILE, PARAMETERS_FILE, packs.CARD))
    with _one_thread():
        evidence = gather_evidence(visits, rated_hands, settings)
        fitted = fit_model(visits, settings)
        parameters = replace(
            fitted.parameters,
            calibrations={
                tasks: replace(
                    each, proven=each.proven and bool(evidence.combinations["proven"][tasks])
                )
                for tasks, each in fitted.parameters.calibrations.items()
            },
            tested_on=tested_on(evidence),
            distribution=evidence.distribution,
            score_repeat_variation=evidence.score_repeat_variation,
            norms=find_norms(visits),
            ratings=fit_proven(evidence.items, evidence.severity, fitted.parameters.scales),
        )
    encoded = msgspec.json.encode(parameters) + b"\n"
    manifest = packs.Manifest(
        name=name,
        version=packs.version_of(fitted.onnx, encoded),
        smile_features=settings.smile_features,
        speech_encoder=settings.speech_encoder,
    )
    card = write_card(evidence, f"Model card: {name} {manifest.version}", parameters.thresholds)
    contents = {NETWORK_FILE: fitted.onnx, PARAMETERS_FILE: encoded, packs.CARD: card.encode()}
    return packs.write_pack(out_dir, manifest, contents)


def evaluate(
    visits: Visits, rated_hands: pd.DataFrame, settings: Settings, out_dir: Path
) -> dict[str, float]:
    """Write the out-of-fold predictions, their figures and their plots. Returns the headlines."""
    out_dir.mkdir(parents=True, exist_ok=True)
    with _one_thread():
        evidence = gather_evidence(visits, rated_hands, settings)
    visits_tested = evidence.by_person.predictions
    rows = visits_tested[PREDICTION_COLUMNS].to_numpy().tolist()
    write_atomically(out_dir / "predictions.csv", render_table(PREDICTION_COLUMNS, rows))
    lower, upper = visits_tested[["lower_threshold", "upper_threshold"]].mean()
    page = write_card(evidence, "The screening model, cross-validated", (lower, upper))
    write_atomically(out_dir / "results.md", f"{page}\n![Plots](plots.png)\n".encode())
    write_atomically(out_dir / "plots.png", draw_plots(evidence))
    headlines = figures.summarise(evidence.scored)
    write_atomically(out_dir / "metrics.json", packs.readable_json(headlines))
    return headlines


def _one_thread() -> threadpool_limits:
    """The tensors are too small to gain from more, and sums then come out the same each time."""
    torch.set_num_threads(1)
    return threadpool_limits(1)
