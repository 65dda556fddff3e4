"""Compare text as people do: without regard to case, accents or punctuation."""

import unicodedata

# Letters that Unicode does not take apart, and the spellings that typists use in their place.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"ى": "ي", "ة": "ه", "ـ": None, "'": None, "’": None, "ʼ": None}
)


def fold(text: str) -> str:
    """The text's words in lower case, without accents, and one space apart."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return " ".join("".join(map(_fold_letter, letters)).split())


def _fold_letter(letter: str) -> str:
    kind = unicodedata.category(letter)
    if unicodedata.combining(letter) or kind == "Cf":
        return ""
    if kind == "Nd":
        return str(unicodedata.digit(letter))
    # The marks that remain are Indic vowel signs, which tell names apart.
    return letter if kind[0] in "LMN" else " "


def tidy(text: str) -> str:
    """The text on one line, with its accents composed and no control characters."""
    composed = unicodedata.normalize("NFC", text)
    visible = (
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in composed
    )
    return " ".join("".join(visible).split())
