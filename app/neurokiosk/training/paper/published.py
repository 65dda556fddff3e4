"""The paper's own figures, in percent, with half the width of each 95% interval."""

from dataclasses import dataclass

from neurokiosk.training.paper.recipes import UFNET, UFNET_CHOSEN, UFNET_EARLY, WITHHOLDING


@dataclass(frozen=True)
class PublishedTable:
    title: str
    metrics: tuple[str, ...]
    rows: dict[str, str]  # model -> its figures, in the order of the metrics

    def figures(self, model: str) -> dict[str, str]:
        return dict(zip(self.metrics, self.rows[model].split(), strict=False))


# The paper heads this column "balanced accuracy", but its figures are the mean of PPV and NPV.
MEAN_PV = "mean of PPV and NPV"
_SHORT = ("accuracy", MEAN_PV, "F1", "AUROC", "AUPRC")

FUSION = PublishedTable(
    "Table 4: ways to fuse the three tasks",
    (
        *("accuracy", MEAN_PV, "AUROC", "AUPRC", "F1"),
        *("PPV", "NPV", "sensitivity", "specificity", "coverage"),
    ),
    {
        "Majority vote": "85.3 83.9 89.6 78.0 78.2 80.0 87.9 76.5 89.9",
        "Late fusion": (
            "84.1±0.4 81.3±4.8 91.7±2.2 86.7±3.1 73.2±8.3 73.5±7.5 89.2±3.3 76.3±9.4 88.2±2.7"
        ),
        "Early fusion": (
            "83.6±0.6 81.8±0.7 91.0±0.2 85.8±0.4 76.7±0.7 75.4±1.1 88.3±0.4 78.1±0.9 86.5±0.8"
        ),
        "Hybrid fusion": (
            "84.1±0.3 82.4±0.4 91.4±0.2 86.5±0.3 77.3±0.4 76.2±0.7 88.5±0.3 78.6±0.6 87.0±0.6"
        ),
        UFNET_EARLY: (
            "86.7±0.5 85.8±0.5 92.7±0.3 86.2±0.5 79.9±0.8 83.3±0.7 88.3±0.6 76.9±1.4 91.9±0.4"
        ),
        WITHHOLDING[UFNET_EARLY]: (
            "87.5±0.4 86.5±0.5 92.9±0.3 86.4±0.7 80.7±0.8 84.0±0.7 89.1±0.6 77.7±1.4 92.4±0.4 "
            "97.4±0.3"
        ),
        UFNET: ("87.3±0.4 86.4±0.4 92.8±0.2 86.3±0.5 81.0±0.6 83.8±0.5 89.0±0.4 78.4±1.0 92.0±0.3"),
        WITHHOLDING[UFNET]: (
            "88.0±0.3 87.1±0.3 93.0±0.2 86.5±0.5 81.8±0.6 84.6±0.5 89.7±0.4 79.3±0.9 92.6±0.2 "
            "97.8±0.3"
        ),
        UFNET_CHOSEN: "",
    },
)

TABLES = (
    PublishedTable(
        "Table 2: task models, without and with dropout",
        _SHORT,
        {
            "Tapping": "72.0±0.9 69.0±0.9 60.2±1.3 73.9±0.9 58.9±1.0",
            "Tapping, dropout": "73.1±0.7 70.1±0.7 61.7±0.9 74.9±0.7 58.1±0.9",
            "Smile": "75.6±0.2 72.2±0.2 64.3±0.3 83.2±0.1 64.9±0.2",
            "Smile, dropout": "77.6±0.2 74.4±0.2 67.5±0.3 83.6±0.1 65.4±0.1",
            "Speech": "84.5±0.3 82.5±0.4 71.7±0.4 89.4±0.2 81.9±0.4",
            "Speech, dropout": "85.1±0.2 83.8±0.5 72.1±0.6 87.8±0.1 80.7±0.3",
        },
    ),
    PublishedTable(
        "Table 3: combinations of tasks",
        _SHORT,
        {
            UFNET: "87.3±0.4 86.4±0.4 81.0±0.6 92.8±0.2 86.3±0.5",
            "Tapping + smile": "78.0±0.8 75.1±1.0 65.6±1.7 84.8±0.5 74.5±0.7",
            "Tapping + speech": "84.1±0.3 82.4±0.3 77.3±0.4 91.4±0.2 84.5±0.3",
            "Smile + speech": "85.2±0.3 82.8±0.5 75.0±0.4 91.2±0.1 82.2±0.5",
        },
    ),
    FUSION,
    PublishedTable(
        "Table 6: one hand or both",
        _SHORT,
        {
            "Tapping": "72.0±0.9 69.0±1.0 60.2±1.3 73.9±0.9 58.9±1.0",
            "Left hand": "64.3±1.4 62.0±1.4 52.6±1.9 66.9±1.7 51.8±1.6",
            "Right hand": "73.0±0.7 70.0±1.1 47.3±2.9 73.7±1.3 58.5±1.5",
        },
    ),
    PublishedTable(
        "Calibration (the Brier score is multiplied by 100)",
        ("ECE", "Brier"),
        {WITHHOLDING[UFNET]: "5.4±0.5 9.7±0.2", UFNET_CHOSEN: ""},
    ),
)

# Table 1: sessions and people, each with the percentage that has the disease.
COUNTS = {
    ("tapping", "train"): ("945, 43.9%", "819, 38.8%"),
    ("tapping", "validation"): ("221, 37.6%", "172, 32.6%"),
    ("tapping", "test"): ("208, 33.2%", "176, 30.1%"),
    ("smile", "train"): ("1021, 33.2%", "824, 28.4%"),
    ("smile", "validation"): ("342, 33.9%", "266, 28.6%"),
    ("smile", "test"): ("321, 30.5%", "267, 28.8%"),
    ("speech", "train"): ("1007, 35.3%", "769, 29.0%"),
    ("speech", "validation"): ("338, 33.7%", "252, 29.0%"),
    ("speech", "test"): ("310, 29.7%", "244, 28.7%"),
    ("all tasks", "train"): ("690, 45.1%", "516, 32.6%"),
    ("all tasks", "validation"): ("215, 38.1%", "167, 32.9%"),
    ("all tasks", "test"): ("197, 34.9%", "162, 30.2%"),
}

# Table 5, in our groups: people with and without the disease.
PEOPLE = {
    ("sex", "female"): (122, 323),
    ("sex", "male"): (147, 250),
    ("sex", "unknown"): (3, 0),
    ("ethnicity", "white"): (163, 463),
    ("ethnicity", "non-white"): (9, 66),
    ("ethnicity", "unknown"): (100, 44),
    ("age", "under 50"): (9, 70),
    ("age", "50-59"): (33, 119),
    ("age", "60-69"): (94, 231),
    ("age", "70-79"): (98, 76),
    ("age", "80 and over"): (12, 4),
    ("age", "unknown"): (26, 73),
}

# Figure 3. Its rates by age are drawn but not printed.
ERROR_RATES = {"female": 14.1, "male": 6.5, "white": 7.6, "non-white": 5.6}
SEX_TEST = "p = 0.11"
ETHNICITY_TEST = "odds ratio 0.71, p = 1.0"
DURATION_TEST = "tau = -0.33, p = 0.39"
