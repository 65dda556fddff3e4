"""What the patient is told about each task."""

from dataclasses import dataclass

from neurokiosk.tasks.speech import PASSAGE
from neurokiosk.ui.language import Language, noted
from neurokiosk.visit import Exclusion, Intake, Task
from neurokiosk.workflow.live_update import Hint


@dataclass(frozen=True)
class Prompt:
    title: str
    steps: tuple[str, ...]
    go: str  # shown while recording
    counter: str = ""


_TAP = noted("Tap your index finger on your thumb, as fast and as wide as you can.")
_KEEP_TAPPING = noted("Keep going until you are told to relax: about ten taps.")
_TAP_NOW = noted("Tap now, fast and wide")
_TAPS = noted("Taps: {count}")

PROMPTS = {
    Task.RIGHT: Prompt(
        noted("Tap with your right hand"),
        (noted("Hold up your right hand, with the palm toward the screen."), _TAP, _KEEP_TAPPING),
        _TAP_NOW,
        _TAPS,
    ),
    Task.LEFT: Prompt(
        noted("Tap with your left hand"),
        (noted("Hold up your left hand, with the palm toward the screen."), _TAP, _KEEP_TAPPING),
        _TAP_NOW,
        _TAPS,
    ),
    Task.SMILE: Prompt(
        noted("Smile three times"),
        (
            noted("Look at the screen, with your face relaxed."),
            noted("Smile as widely as you can, then relax again."),
            noted("Do this three times, in your own time."),
        ),
        noted("Smile, then relax"),
        noted("Smiles: {count}"),
    ),
    Task.SPEECH: Prompt(
        noted("Read aloud"),
        (
            noted("A few sentences will appear on the screen."),
            noted("After the countdown, read them aloud in your usual voice."),
            noted("There is no hurry. The recording stops by itself."),
        ),
        noted("Read aloud now"),
    ),
    Task.VOWEL: Prompt(
        noted("Say “aaah”"),
        (
            noted("Take a deep breath."),
            noted("After the countdown, say “aaah” on one note, in your usual voice."),
            noted("Hold it for as long as is comfortable. The recording stops by itself."),
        ),
        noted("Say “aaah” now"),
        noted("Seconds: {count}"),
    ),
}

HINTS = {
    Hint.SHOW_HAND: noted("Hold your hand up inside the outline"),
    Hint.OTHER_HAND: noted("Please use your other hand"),
    Hint.SHOW_FACE: noted("Bring your face inside the outline"),
    Hint.CLOSER: noted("Come a little closer"),
    Hint.FURTHER: noted("Move back a little"),
    Hint.CENTRE: noted("Move toward the middle"),
    Hint.MORE_LIGHT: noted("More light is needed"),
    Hint.ONE_PERSON: noted("Only one person in the picture, please"),
    Hint.TOO_LOUD: noted("Sit a little further from the microphone"),
    Hint.NO_SOUND: noted("No sound is reaching the microphone"),
    Hint.USE_VOICE: noted("Say it aloud, not in a whisper"),
    Hint.ONE_NOTE: noted("Try to stay on one note"),
    Hint.HOLD_LONGER: noted("Take a breath, and try a longer one"),
}

# About as long as the English passage, so that the same check of the reading's length holds.
_OWN_PASSAGE = noted(
    "In the morning the sun rises over the village. A woman opens her window and looks at the "
    "river. Then she walks to the market to buy bread and fresh fruit."
)


def passage(intake: Intake, language: Language) -> str:
    """The model knows the English passage alone; any other gives measures but no score."""
    reads_english = Exclusion.NO_ENGLISH not in (intake.exclusions or ())
    return PASSAGE if reads_english else language.say(_OWN_PASSAGE)
