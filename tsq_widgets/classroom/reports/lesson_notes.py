"""A lesson's notes for its teacher. The answers come from the lesson itself, so they cannot go stale."""

from collections.abc import Iterator
from typing import NamedTuple

from tsq_widgets.course import curriculum
from tsq_widgets.course.lesson import LessonPlan, ProseSection
from tsq_widgets.course.page_sets import SAMPLE_TABLE
from tsq_widgets.language.prose import images_in, plain
from tsq_widgets.language.sentences import joined, plural, say, shown
from tsq_widgets.maths.mistakes import advice
from tsq_widgets.maths.mistakes.kinds import CODES
from tsq_widgets.questions.question import Guess, Question


class Section(NamedTuple):
    heading: str
    lines: list[str]


def name_of(lesson: LessonPlan) -> str:
    title = lesson.opening.title
    return (
        title if lesson.number is None else say("Lesson {number}: {title}", number=lesson.number, title=title)
    )


def sections(lesson: LessonPlan) -> list[Section]:
    """Those that have anything in them."""
    notes = lesson.opening.notes
    in_order = dict.fromkeys([*(each.heading for each in lesson.sections), *notes.minutes])
    timings = [
        joined([heading, notes.minutes[heading]], ": ") for heading in in_order if heading in notes.minutes
    ]
    treated = [
        joined([advice.name_of(each), advice.advice_on(each)], ". ") for each in notes.treats if each in CODES
    ]
    found = [
        # Translators: This heads what a lesson sets out to teach.
        Section(say("Aim"), [notes.aim]),
        Section(
            plural("Timings: about 1 minute", "Timings: about {count} minutes", sum(notes.minutes.values())),
            timings,
        ),
        Section(say("Questions to ask"), [*notes.questions]),
        Section(say("Mistakes to expect"), [*treated, *notes.mistakes]),
        # Translators: This heads a way to make the lesson easier.
        Section(say("Easier"), [notes.easier]),
        Section(say("Harder"), [notes.harder]),
        Section(say("Answers"), list(_answers(lesson))),
        Section(say("Curriculum"), [_link(each) for each in notes.curriculum]),
        Section(say("Pictures that pupils cannot see"), list(_missing_pictures(lesson))),
    ]
    return [section for section in found if any(section.lines)]


def _answers(lesson: LessonPlan) -> Iterator[str]:
    pages = [page.numbered(number) for number, page in enumerate(lesson.pages(), 1)]
    puzzles = [each for each in pages if isinstance(each, Question) and not isinstance(each, Guess)]
    yield from (
        # Translators: A guess is a lesson's opening question. Point the arrow at the answer.
        say("Guess. {text} → {answer}", text=plain(each.text), answer=plain(each.answer))
        for each in pages
        if isinstance(each, Guess)
    )
    for number, page in enumerate(puzzles, 1):
        yield say(
            "Puzzle {number}. {text} → {answer}",
            number=number,
            text=plain(page.kind.wording),
            answer=plain(page.answer),
        )
    for each in filter(None, (part.use.page_set for part in lesson.parts)):
        if each.by_table and each.puzzles:
            yield say(
                "Those are the puzzles of the {table} times table. Each table has its own.",
                table=SAMPLE_TABLE,
            )
            for table, version in each.by_table.items():
                answers = joined((plain(page.answer) for page in version.puzzles.values()), "; ")
                yield say("The {table} times table, in order → {answers}", table=table, answers=answers)
    if pages and (talk := lesson.opening.notes.talk):
        # Translators: This is a question for the class to talk about. Point the arrow at the answer.
        yield say("Talk. {text} → {answer}", text=plain(pages[-1].text), answer=plain(talk))
    if any(each.settings.dice for each in puzzles):
        yield say("A dice puzzle has one way given here. Any other that hits is right too.")


def _missing_pictures(lesson: LessonPlan) -> Iterator[str]:
    for section in lesson.sections:
        if isinstance(section, ProseSection) and not all(each.address for each in images_in(section.prose)):
            yield say(
                "A picture in “{heading}” is on the internet or in another file. Paste "
                "the picture itself into its cell, and save the notebook.",
                heading=section.heading,
            )


def _link(key: str) -> str:
    if not (link := curriculum.LINKS.get(key)):
        return key
    if link.beyond_primary:
        # Translators: {where} is a place in a curriculum, and {what} is what it asks for.
        return say("{where} (beyond primary school): {what}", where=link.where, what=link.what)
    return joined([link.where, link.what], ": ")


def markdown(lesson: LessonPlan) -> str:
    blocks = [f"# {shown(name_of(lesson))}"]
    for heading, lines in sections(lesson):
        told = [*map(shown, lines)]
        blocks += [f"## {shown(heading)}", "\n".join(f"- {line}" for line in told) if told[1:] else told[0]]
    return "\n\n".join(blocks) + "\n"
