"""What the nurse asked the patient. A question that was not asked never reads as a "no"."""

from dataclasses import dataclass

from neurokiosk.report import wording
from neurokiosk.report.plain_text import one_line
from neurokiosk.visit import Exclusion, Intake, Visit

NOT_ASKED = "Not asked"
_LANGUAGES = {"en": "English", "es": "Spanish", "hi": "Hindi", "ar": "Arabic"}
_YES_NO = {True: "Yes", False: "No", None: None}


@dataclass(frozen=True)
class Answer:
    key: str
    question: str
    text: str | None  # None if it was not asked


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if hours and rest:
        return f"{hours} h {rest} min"
    return f"{hours} h" if hours else f"{rest} min"


def medication(intake: Intake) -> str | None:
    return None if intake.medication is None else one_line(intake.medication) or "None"


def last_dose(intake: Intake) -> str | None:
    if intake.minutes_since_dose is not None:
        return f"{duration(intake.minutes_since_dose)} before the visit"
    return "Does not apply" if medication(intake) == "None" else None


def answers(visit: Visit) -> list[Answer]:
    patient, intake = visit.patient, visit.intake
    symptoms = None
    if intake.symptoms is not None:
        ticked = ", ".join(wording.SYMPTOMS[symptom] for symptom in intake.symptoms)
        symptoms = ticked.capitalize() or "None ticked"
    # The question is on the checklist, and the visit keeps only a "yes".
    diagnosed = intake.diagnosed or (None if intake.exclusions is None else False)
    return [
        Answer("age", "Age", None if patient.age is None else f"{patient.age} years"),
        Answer("handedness", "Handedness", patient.handedness and patient.handedness.capitalize()),
        Answer("language", "Language", _LANGUAGES.get(patient.language, patient.language)),
        Answer("symptoms", "Symptom checklist", symptoms),
        Answer("diagnosed", "Already diagnosed", _YES_NO[diagnosed]),
        Answer("medication", "Parkinson's medication", medication(intake)),
        Answer("last_dose", "Last dose", last_dose(intake)),
        Answer("antipsychotics", "Antipsychotics", _YES_NO[intake.antipsychotics]),
        *(
            Answer(
                exclusion.value,
                wording.EXCLUSIONS[exclusion],
                _YES_NO[None if intake.exclusions is None else exclusion in intake.exclusions],
            )
            for exclusion in Exclusion
        ),
    ]
