"""Generated cohort tables, in which what tells the diagnoses apart is known."""

import numpy as np

from neurokiosk.home.biomarkers import COLUMNS
from neurokiosk.home.cognition import COHORT_DETAILS
from neurokiosk.tables.write import render_table

MODEL = "generated 1"
PLANTED = ("exercising_duration", "walking_duration", "walking_frequency", "sitting_duration")
# The mean ages of the paper's groups, whose normal people were eight years younger.
AGES = {"normal": 70.7, "mci": 78.1, "ad": 79.5}


def cohort_rows(*, each=23, effect=0.0, age_effect=0.0, columns=COLUMNS, seed=0):
    """Skewed biomarkers that share a factor, and of which every third is often zero.

    In standard deviations, `effect` moves the PLANTED ones for each step from normal to AD, and
    `age_effect` moves them for each seven years.
    """
    random = np.random.default_rng(seed)
    rows = []
    for step, (diagnosis, usual_age) in enumerate(AGES.items()):
        for _ in range(each):
            age = round(random.normal(usual_age, 6.6))
            scores = 0.4 * random.normal() + 0.92 * random.normal(size=len(columns))
            scores -= np.isin(columns, PLANTED) * (effect * step + age_effect * (age - 75) / 7)
            floors = [0.7 * (n % 3 == 2 and name not in PLANTED) for n, name in enumerate(columns)]
            values = (np.exp(0.5 * scores) - floors).clip(0, 60).round(3)
            details = (f"P{len(rows):04}", diagnosis, age, str(random.choice(["female", "male"])))
            row = (*details, 300, MODEL, *values.tolist())
            rows.append(dict(zip((*COHORT_DETAILS, *columns), row, strict=True)))
    return rows


def write_cohort(path, rows):
    lines = [list(row.values()) for row in rows]
    path.write_bytes(render_table(list(rows[0]), lines, suffix=path.suffix))
    return path
