"""Controls' ranges by age, and how much a measure varies from one visit to the next."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from neurokiosk.screening.parameters import ControlRange, Norm
from neurokiosk.training.visits import Visits
from neurokiosk.visit import HANDS, Task

# No band is narrower than its controls allow: only ten of them are over 79.
AGE_BANDS = {"under 50": (1, 49), "50-59": (50, 59), "60-69": (60, 69), "70 and over": (70, 150)}
_FEWEST_PEOPLE = 30
_LONGEST_GAP_DAYS = 400  # a yearly visit, a little late

Formula = Callable[[pd.DataFrame], pd.Series]
# The kiosk's measures that the published columns can stand for.
_MEASURES: dict[tuple[Task, ...], dict[str, Formula]] = {
    HANDS: {
        "rate_hz": lambda f: 1 / f["period_mean_trimmed"],
        "opening_deg": lambda f: f["amplitude_median_denoised"],
        "decrement_percent": lambda f: (
            100
            * f["amplitude_decrement_last_to_first_half_denoised"]
            / f["amplitude_mean_denoised"]
        ),
        "rhythm_variation_percent": lambda f: (
            100 * f["period_stdev_trimmed"] / f["period_mean_trimmed"]
        ),
        "pause_count": lambda f: f["numFreeze_trimmed"],
        "longest_pause_s": lambda f: f["maxFreezeDuration_trimmed"],
    },
    (Task.SMILE,): {
        "mouth_movement_percent": lambda f: (
            100 * f["smile_mouth-width_var"] ** 0.5 / f["smile_mouth-width_mean"]
        ),
    },
}


def find_norms(visits: Visits) -> list[Norm]:
    norms = []
    for tasks, formulas in _MEASURES.items():
        for task in tasks:
            for measure, formula in formulas.items():
                values = formula(visits.features[task]).replace([np.inf, -np.inf], np.nan)
                table = visits.details.assign(value=values).dropna(subset="value")
                if ranges := _control_ranges(table[table["label"] == 0]):
                    variation = repeat_variation(table)
                    norms.append(
                        Norm(task=task, measure=measure, ranges=ranges, repeat_variation=variation)
                    )
    return norms


def repeat_changes(table: pd.DataFrame) -> pd.Series:
    """The size of each change in `value` between a person's visits with one diagnosis."""
    dated = table.assign(date=pd.to_datetime(table["day"], format="%Y-%m-%d", errors="coerce"))
    visits = dated.dropna(subset=["date", "value"]).sort_values("date").groupby(["person", "label"])
    return visits["value"].diff().abs()[visits["date"].diff().dt.days <= _LONGEST_GAP_DAYS]


def repeat_variation(table: pd.DataFrame) -> float | None:
    """Nineteen in twenty repeat visits change by less than this."""
    changes = repeat_changes(table)
    return round(float(changes.quantile(0.95)), 3) if len(changes) >= _FEWEST_PEOPLE else None


def _control_ranges(controls: pd.DataFrame) -> list[ControlRange]:
    ages, ranges = controls["age"] // 1, []
    all_ages = {f"{ages.min():.0f} to {ages.max():.0f}": (1, 150)}
    for name, (youngest, oldest) in (AGE_BANDS | all_ages).items():
        values = controls[ages.between(youngest, oldest)].drop_duplicates("person")["value"]
        if len(values) >= _FEWEST_PEOPLE:
            low, high = values.quantile([0.05, 0.95]).round(3)
            ranges.append(
                ControlRange(
                    youngest=youngest,
                    oldest=oldest,
                    age_band=name,
                    low=float(low),
                    high=float(high),
                    controls=len(values),
                )
            )
    return ranges
