"""Sort a class's ids into pupils. Work is joined by an id, the teacher's word, or one name that fits."""

from collections.abc import Collection, Iterable, Mapping

from tsq_widgets.classroom.roster import matching


def connected(
    ids: Iterable[str],
    links: Iterable[tuple[str, str]],
    merged: Iterable[tuple[str, str]],
    listed: Collection[str],
) -> list[set[str]]:
    """Returns the sets of ids that the teacher's links and pupils' own merges join, directly or not.

    Only the teacher can make one pupil of two who are on the list.
    """
    sets = {id_: {id_} for id_ in ids}
    for pairs, is_the_teachers in ((links, True), (sorted(merged), False)):
        for pair in pairs:
            one, other = (sets.get(id_, {id_}) for id_ in pair)
            if is_the_teachers or not all(any(id_ in listed for id_ in each) for each in (one, other)):
                sets |= dict.fromkeys(both := one | other, both)
    return [*{id(each): each for each in sets.values()}.values()]


def guesses(
    unknown: Mapping[str, str], listed: Iterable[tuple[str, str]], with_work: Collection[str]
) -> dict[str, str]:
    """Returns the listed pupil whose work each unknown id is taken for. Each id comes with a name.

    Exactly one listed pupil must fit, they must have no other work, and no other work may fit them as well.
    Nobody is found by elimination, since a second Ivy's work may be the first Ivy's, from another computer.
    """
    pairs = [*dict.fromkeys(listed)]
    ids, names = [id_ for id_, _ in pairs], [name for _, name in pairs]
    fitting: dict[str, list[tuple[int, str]]] = {}
    for id_, name in unknown.items():
        distance, places = matching.closest(name, names)
        if len(theirs := {ids[at] for at in places}) == 1 and theirs.isdisjoint(with_work):
            fitting.setdefault(theirs.pop(), []).append((distance, id_))
    found = {}
    for pupil, fits in fitting.items():
        (closest, id_), *rest = sorted(fits)
        if not rest or rest[0][0] > closest:
            found[id_] = pupil
    return found
