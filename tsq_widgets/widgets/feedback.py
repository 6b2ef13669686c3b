"""What a widget's feedback box shows."""

from tsq_widgets.games.core.saves import Json
from tsq_widgets.maths.marking import marked
from tsq_widgets.maths.verdict import Verdict


def news(message: str) -> Json:
    return {"tone": "news", "message": message}


def refusal(message: str) -> Json:
    return {"tone": "refusal", "message": message}


def on_answer(verdict: Verdict) -> Json:
    return {
        "tone": verdict.status,
        "message": verdict.message,
        "reading": verdict.reading,
        "steps": list(verdict.steps),
        "marked": marked(verdict.text, verdict.span),
    }
