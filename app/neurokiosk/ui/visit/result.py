"""The hand-back from the patient to the nurse, and the result, which only the nurse sees."""

from collections.abc import Callable

from neurokiosk.report import explanation, wording
from neurokiosk.report.readings import number, score_texts
from neurokiosk.ui.drawings.emblem import Emblem
from neurokiosk.ui.language import Language, left_to_right, tr
from neurokiosk.ui.layouts import STRETCH, add, column, row
from neurokiosk.ui.visit.page import SpokenPage, VisitPage
from neurokiosk.ui.visit.score_charts import EffectBar, ScoreScale
from neurokiosk.ui.widgets import Button, Card, Label, Notice, Tone
from neurokiosk.visit import Outcome, Screening, Visit

_TONES: dict[Outcome, Tone] = {Outcome.REFER: "caution", Outcome.NO_SIGNS: "good"}


class HandBackPage(SpokenPage):
    """It looks the same whatever the result. Its button stands apart from every other page's."""

    def __init__(self, language: Language, *, on_nurse: Callable[[], None]) -> None:
        title = language.say("You have finished")
        sentence = language.say("Thank you. The nurse will now talk with you about the result.")
        super().__init__(language, title, sentence)
        self.title.hide()
        card = Card(
            STRETCH,
            Emblem(),
            Label(title, "figure").centred(),
            Label(sentence, "large").centred(),
            STRETCH,
            row(STRETCH, Button(tr("Nurse: show the result"), on_nurse), STRETCH),
            STRETCH,
        )
        add(self.body, (card, 1))


class ResultPage(VisitPage):
    def __init__(self, visit: Visit, *, buttons: list[Button], on_next: Callable[[], None]) -> None:
        super().__init__("")
        self.setAccessibleName(tr("Result"))
        screening = wording.finished(visit)
        self.done = Notice(tone="good")
        self.done.setWordWrap(False)
        left = column(_outcome(visit, screening), (_to_say(visit, screening), 1))
        right = column(*_score(screening), (_drivers(screening), 1))
        add(self.body, (row((left, 1), (right, 1)), 1))
        add(self.body, Label(tr(wording.NOT_A_DIAGNOSIS), "small"))
        next_patient = Button(tr("Next patient"), on_next, "primary")
        self.add_buttons(*buttons, self.done, STRETCH, next_patient)


def _outcome(visit: Visit, screening: Screening) -> Card:
    verdict, patient = wording.verdict(screening), visit.patient
    who = " · ".join(filter(None, [patient.name, left_to_right(patient.record_number)]))
    reasons = [tr(wording.GROUNDS[ground]) for ground in screening.grounds]
    return Card(
        Label(who, "muted"),
        Notice(tr(verdict.headline), _TONES.get(screening.outcome, "info"), "title"),
        Label(tr(verdict.next_step), "strong"),
        Label(" ".join(reasons + wording.cautions(visit, tr))),
        gap=6,
    )


def _to_say(visit: Visit, screening: Screening) -> Card:
    english = wording.verdict(screening).to_say
    sentences = dict.fromkeys([tr(english), Language(visit.patient.language).say(english)])
    labels = [Label(each, "large" if len(sentences) == 1 else "body") for each in sentences]
    return Card(Label(tr("What to say"), "heading"), *labels, STRETCH, gap=6)


def _score(screening: Screening) -> list[Card]:
    score, interval, thresholds = screening.probability, screening.interval, screening.thresholds
    if score is None or interval is None or thresholds is None:
        return []
    low, high = (number(each, 2) for each in interval)
    heading = tr(
        "Score {score}, interval {low} to {high}",
        score=score_texts(score, thresholds)[0],
        low=low,
        high=high,
    )
    card = Card(Label(heading, "heading"), ScoreScale(score, interval, thresholds), gap=6)
    notes = [tr(wording.SCORE_IS_NOT_A_CHANCE)]
    if value := screening.predictive_value:
        add(card.body, Label(wording.predictive_sentence(value, tr), "strong"))
        notes.insert(0, explanation.prevalence_assumed(value.prevalence, tr))
    add(card.body, Label(" ".join(notes), "small"))
    return [card]


def _drivers(screening: Screening) -> Card:
    scored = screening.probability is not None
    drivers = explanation.task_drivers(screening) if scored else []
    heading = tr("What drove the score") if scored else tr("No score was given")
    card = Card(Label(heading, "heading"), gap=6)
    for driver in drivers:
        # A floor under the scale keeps three tiny effects from filling it.
        bar = EffectBar(driver.effect / max(1.0, abs(drivers[0].effect)))
        name = tr(wording.MODALITIES[driver.modality])
        influence = explanation.influence(driver, screening, tr)
        add(card.body, row(bar, (Label(f"{name}: {influence}"), 1)))
    for task, reason in screening.unscored.items():
        add(card.body, Label(f"{tr(wording.TASKS[task])}: {tr(reason)}", "muted"))
    add(card.body, STRETCH)
    return card
