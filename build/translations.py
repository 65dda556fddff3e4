"""Bring resources/translations up to date with the sentences in the code.

    python build/translations.py [kiosk] [staff]

New sentences are added to each .ts file untranslated, unused ones are dropped, and the .qm
files that the kiosk loads are compiled. Qt's lupdate would miss the library's sentences, which
stand in tables because the library runs without Qt.
"""

import ast
import dataclasses
import importlib
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from enum import Enum
from pathlib import Path
from xml.etree import ElementTree

from neurokiosk.ui.language import CATALOGUES, CONTEXT, LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
UI = ROOT / "app" / "neurokiosk" / "ui"
FOLDER = ROOT / "resources" / "translations"

MARKERS = {"tr", "say", "noted"}
STAFF_PACKAGES = {"staff", "insight", "home"}

# The library's tables of fixed sentences that the window shows: module -> names.
TABLES: dict[str, dict[str, tuple[str, ...]]] = {
    "kiosk": {
        "capture.camera": ("UNAVAILABLE", "LOST"),
        "capture.microphone": ("NO_PORTAUDIO", "UNAVAILABLE", "LOST"),
        "report.explanation": ("SENTENCES",),
        "report.wording": ("SENTENCES",),
        "screening.drivers": ("LABELS",),
        "screening.screener": ("SENTENCES",),
        "workflow.live": ("LEFT_IDLE",),
        "workflow.room_check": ("NAMES", "ADVICE"),
        "workflow.sources": ("NOTHING_TO_REPLAY",),
        "tasks.problems": ("ADVICE",),
        "tasks.measures": ("MEASURES",),
    },
    "staff": {
        "home.diary": ("SENTENCES",),
        "home.link.refusals": ("SENTENCES",),
        "records.refusals": ("SENTENCES",),
        "report.cognition_wording": ("SENTENCES",),
        "report.diary_form": ("SENTENCES",),
        "report.home_wording": ("SENTENCES",),
        "report.trend_wording": ("SENTENCES",),
        "workflow.exports": ("NO_VISITS", "NO_CASES", "INTO_STORE"),
        "workflow.home_exports": ("NO_COHORT",),
        "workflow.home_review": ("NO_HOME_DATA",),
    },
}


def _marked(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Call(
                func=ast.Name(id=name) | ast.Attribute(attr=name),
                args=[ast.Constant(value=str(sentence)), *_],
            ) if name in MARKERS:
                yield sentence


def _tabled(value: object) -> Iterator[str]:
    """The sentences in a table, leaving out its keys, codes and symbols."""
    if isinstance(value, str):
        if not isinstance(value, Enum) and re.search(r"[A-Za-z]{3}", value):
            yield value
    elif isinstance(value, Mapping):
        yield from _tabled(list(value.values()))
    elif isinstance(value, tuple | list):
        for each in value:
            yield from _tabled(each)
    elif dataclasses.is_dataclass(value):
        yield from _tabled([each for name, each in vars(value).items() if name != "ucum"])


def sentences(catalogue: str) -> list[str]:
    """What a catalogue must translate. The staff's leaves out what the kiosk's has."""
    found = set()
    for path in UI.rglob("*.py"):
        if (path.relative_to(UI).parts[0] in STAFF_PACKAGES) == (catalogue == "staff"):
            found.update(_marked(path))
    for module, names in TABLES[catalogue].items():
        library = importlib.import_module(f"neurokiosk.{module}")
        found.update(_tabled([getattr(library, name) for name in names]))
    return sorted(found - set(sentences("kiosk") if catalogue == "staff" else ()))


def read(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def write(path: Path, code: str, translations: Mapping[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for english, translated in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = english
        state = {} if translated else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translated
    ElementTree.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n<!-- Machine-made. -->\n'
    path.write_text(header + ElementTree.tostring(root, "unicode") + "\n", encoding="utf-8")


def update(catalogue: str) -> None:
    wanted = sentences(catalogue)
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    for code in sorted(LANGUAGES.keys() - {"en"}):
        path = FOLDER / f"{catalogue}_{code}.ts"
        known = {}
        for each in (*CATALOGUES, catalogue):
            known |= {k: v for k, v in read(FOLDER / f"{each}_{code}.ts").items() if v}
        write(path, code, {english: known.get(english, "") for english in wanted})
        subprocess.run([lrelease, "-silent", path], check=True)
        print(f"{path.name}: {len(wanted)} sentences, {len(set(wanted) - set(known))} to translate")


if __name__ == "__main__":
    for name in sys.argv[1:] or CATALOGUES:
        update(name)
