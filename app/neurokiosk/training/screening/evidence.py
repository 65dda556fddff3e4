"""Everything that is measured about a recipe before a pack is made from it."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from neurokiosk.screening.parameters import ScoreDistribution
from neurokiosk.training.screening import figures
from neurokiosk.training.screening.cross_validation import (
    HeldOut,
    cross_validate,
    leave_studies_out,
)
from neurokiosk.training.screening.norms import repeat_variation
from neurokiosk.training.screening.settings import Settings
from neurokiosk.training.screening.severity import Item, judge_items, rated_items
from neurokiosk.training.visits import Visits


@dataclass(frozen=True)
class Evidence:
    settings: Settings
    by_person: HeldOut
    by_study: HeldOut
    items: list[Item]
    severity: pd.DataFrame

    @cached_property
    def scored(self) -> pd.DataFrame:
        return figures.scored(self.by_person)

    @cached_property
    def combinations(self) -> pd.DataFrame:
        return figures.by_combination(self.by_person)

    @cached_property
    def distribution(self) -> ScoreDistribution:
        return figures.within_study_distribution(self.scored)

    @property
    def score_repeat_variation(self) -> float | None:
        return repeat_variation(self.scored.rename(columns={"log_odds": "value"}))


def gather_evidence(visits: Visits, rated_hands: pd.DataFrame, settings: Settings) -> Evidence:
    items = rated_items(visits, rated_hands, settings)
    return Evidence(
        settings=settings,
        by_person=cross_validate(visits, settings),
        by_study=leave_studies_out(visits, settings),
        items=items,
        severity=judge_items(items, visits, settings),
    )
