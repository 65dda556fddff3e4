"""`neurokiosk train`: one module for each model."""

COMMANDS = {
    "screening": "train the pack that scores tapping, smile and speech",
    "voice": "train the voice ensemble, for research",
    "activity": "train the home box's activity pack",
    "cognition": "train a cognition pack on a clinic's cohort",
}
