"""Make users' text fit to stand on one line of a document."""

import unicodedata

# Persian and the Indic scripts spell with these two invisible characters.
JOINERS = frozenset("\u200c\u200d")


def one_line(text: str) -> str:
    """The text with single spaces, and without control characters, which could reorder it."""
    kept = "".join(
        character
        for character in unicodedata.normalize("NFC", text)
        if character.isspace()
        or character in JOINERS
        or unicodedata.category(character) not in {"Cc", "Cf", "Cs"}
    )
    return " ".join(kept.split())
