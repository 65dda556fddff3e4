"""`neurokiosk evaluate`: one module for each model."""

COMMANDS = {
    "screening": "cross-validate the screening model, and repeat the UFNet paper's experiments",
    "voice": "evaluate the voice ensemble, split by row and by person",
    "activity": "evaluate the activity network, leaving one subject out",
    "cognition": "test a cohort's biomarkers, and cross-validate the cognition network",
    "federation": "compare the ways of learning together, on simulated homes",
}
