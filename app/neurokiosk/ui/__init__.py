"""The kiosk's window. Qt is imported here and nowhere else."""

import os

# Qt reports each font and sound library that it passes over, and none of that needs any action.
os.environ.setdefault(
    "QT_LOGGING_RULES", "qt.text.font.db=false;qt.multimedia*=false;qt.speech*=false"
)
