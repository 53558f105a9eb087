"""A list's rows -> the ones that `rows` names, or the ones that `pick` chooses."""

from collections.abc import Iterable, Sequence

from puzzlewright.core.chance import Chance
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused, error, errors_in, note
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Fix, Phrase, catalogue, sentence

_RANGE = regex(r"([0-9]{1,30})(?:\s*[-–−]\s*([0-9]{1,30}))?")


def take_rows(rows: Sequence[Row], spec: str) -> tuple[Row, ...]:
    """The rows that `1-10,14` names, in list order. A range may run past the list's ends."""
    taken: set[int] = set()
    for part in dict.fromkeys(part.strip() for part in spec.strip().removesuffix(",").split(",")):
        found = _RANGE.fullmatch(part)
        if not found:
            raise _bad_rows("bad-setting.rows.unread", typed=spec)
        first, last = int(found[1]), int(found[2] or found[1])
        if not 1 <= first <= last:
            raise _bad_rows("bad-setting.rows.backwards", typed=part)
        inside = [row.row for row in rows if first <= row.row <= last]
        if not inside:
            entry = "bad-setting.rows.outside" if rows else "bad-setting.rows.none"
            raise _bad_rows(entry, typed=part, rows=[row.row for row in rows])
        taken.update(inside)
    return tuple(row for row in rows if row.row in taken)


def _bad_rows(case: str, **values: object) -> Refused:
    return Refused(error("bad-setting.rows", cause=Phrase(case, values)))


class _Rules:
    """Problems as rules for choosing: a row is barred, or has rivals that cannot join it.

    A set of rows is a whole number with one bit a row, so a large group costs little.
    """

    def __init__(self, rows: Sequence[Row], problems: Iterable[Problem]) -> None:
        self.bit = {row.row: 1 << index for index, row in enumerate(rows)}
        self.rivals = dict.fromkeys(self.bit, 0)
        self.barred: set[int] = set()
        for problem in problems:
            named = set(problem.rows)
            if len(named) == 1:
                self.barred |= named
            together = self.bits(named & self.bit.keys())
            for row in named & self.bit.keys():
                self.rivals[row] |= together & ~self.bit[row]

    def bits(self, rows: Iterable[int]) -> int:
        return sum(self.bit[row] for row in rows)

    def first_come(self, order: Iterable[int]) -> list[int]:
        kept, taken = [], 0
        for row in order:
            if row not in self.barred and not (self.rivals[row] | self.bit[row]) & taken:
                kept.append(row)
                taken |= self.bit[row]
        return kept

    def least_in_the_way(self, order: Iterable[int]) -> list[int]:
        """Keep taking the row with the fewest rivals left. On groups and chains this is best."""
        free = [row for row in order if row not in self.barred]
        kept = [row for row in free if not self.rivals[row]]
        free = [row for row in free if self.rivals[row]]
        while free:
            left = self.bits(free)
            best = min((self.rivals[row] & left).bit_count() for row in free)
            row = next(row for row in free if (self.rivals[row] & left).bit_count() == best)
            kept.append(row)
            gone = self.rivals[row] | self.bit[row]
            free = [other for other in free if not self.bit[other] & gone]
        return kept

    def enough(self, order: Sequence[int], count: int) -> list[int]:
        """At least `count` rows if it can. Taking them as they come gives every row its chance."""
        kept = self.first_come(order)
        if len(kept) >= count:
            return kept
        # List order is tried too, so that the number on offer is not down to the code alone.
        return max(kept, self.least_in_the_way(order), self.least_in_the_way(self.bit), key=len)


def pick(
    rows: Sequence[Row], count: int, problems: Sequence[Problem], chance: Chance
) -> tuple[tuple[Row, ...], list[Problem]]:
    """`count` rows that can be used together, and notes on those left out."""
    errors = errors_in(problems)
    doubts = [it for it in problems if it.severity == "warning" or it.kind == "same-answer"]
    must, prefer = _Rules(rows, errors), _Rules(rows, [*errors, *doubts])
    order = chance.shuffled(row.row for row in rows)
    kept = prefer.enough(order, count)
    if len(kept) < count:
        kept = must.enough([*kept, *(row for row in order if row not in kept)], count)
    if len(kept) < count:
        raise Refused(_too_few(len(rows), len(kept), count), *_left_out(rows, kept, errors, []))
    chosen = set(kept[:count])
    return tuple(row for row in rows if row.row in chosen), _left_out(rows, chosen, errors, doubts)


def most_usable(rows: Sequence[Row], problems: Sequence[Problem]) -> int:
    """The largest count that `pick` gives whatever the code."""
    rules = _Rules(rows, errors_in(problems))
    return len(rules.least_in_the_way(rules.bit))


def _too_few(total: int, usable: int, count: int) -> Problem:
    if not usable:
        return error("too-few-usable.none", count=count, total=total)
    entry = "too-few-usable.short" if usable == total else "too-few-usable"
    return error(entry, fixes=[Fix("pick", usable)], count=count, usable=usable, total=total)


def _left_out(
    rows: Sequence[Row], kept: Iterable[int], errors: list[Problem], doubts: list[Problem]
) -> list[Problem]:
    """A note for each reason. A row is named once, under the first reason that it has."""
    chosen = set(kept)
    unexplained = {row.row for row in rows} - chosen
    reasons: dict[str, list[int]] = {}
    alone_first = sorted(errors, key=lambda problem: len(problem.rows) > 1)
    for problem in [*alone_first, *doubts]:
        applies = len(problem.rows) == 1 or not chosen.isdisjoint(problem.rows)
        if applies and (named := unexplained.intersection(problem.rows)):
            reasons.setdefault(_reason(problem.kind), []).extend(named)
            unexplained -= named
    if unexplained:
        reasons[_reason("spare")] = list(unexplained)
    return [note("left-out", sorted(named), reason=reason) for reason, named in reasons.items()]


def _reason(kind: str) -> str:
    """In words, since two kinds that read alike share a note."""
    entry = f"left-out.{kind}"
    return sentence(Phrase(entry)) if entry in catalogue() else kind.replace("-", " ")
