"""Making and proving a tarsia."""

import cmath
import json
import sys
from collections import Counter

import pytest

import puzzlewright
from puzzlewright.activities.tarsia.outlines import joins_of

from helpers import facts, refusal, reloaded

SIZES = {
    "triangle": {9: 9, 18: 16, 30: 25},
    "hexagon": {6: 6, 11: 10, 15: 13, 16: 14, 19: 16, 27: 22, 30: 24},
    "square": {4: 4, 7: 6, 10: 8, 12: 9, 17: 12, 22: 15, 24: 16},
}
EVERY = [(shape, pairs) for shape, sizes in SIZES.items() for pairs in sizes]
ANIMALS = [
    (f"A young {parent}", young)
    for parent, young in zip(
        ["cat", "dog", "sheep", "horse", "cow", "goat", "swan", "goose"],
        ["kitten", "puppy", "lamb", "foal", "calf", "kid", "cygnet", "gosling"],
        strict=True,
    )
]


def tarsia(rows, code="maple", **options):
    return puzzlewright.make("tarsia", rows, code=code, **options)


def pupil_of(puzzle):
    return json.loads(puzzle.json())["versions"][0]["pupil"]


def texts(pupil, kind):
    return [it["text"] for piece in pupil["pieces"] for it in piece if it and it["kind"] == kind]


def rim_of(puzzle, used):
    answers = Counter(texts(pupil_of(puzzle), "answer"))
    return list((answers - Counter(row[1] for row in used)).elements())


def notes(puzzle, kind):
    return [problem for problem in puzzle.problems if problem.kind == kind]


def spot(point):
    return round(point.real * 1000 + 0.123), round(point.imag * 1000 + 0.123)


def assemblies(pieces, pairs):
    """Every way to lay all the pieces on a table, with the first held still.

    It knows no outline, multiplies to see what matches, and tries every match for an edge.
    A way is each piece's centre.
    """
    sides = len(pieces[0])
    step = cmath.exp(-2j * cmath.pi / sides)

    def value(edge):
        first, _, second = edge["text"].partition(" × ")
        return int(first) * int(second or 1)

    def match(one, other):
        return one and other and value(one) == value(other)

    def laid(number, centre, facing):
        return {
            spot(centre + facing * step**index): (edge, centre, facing * step**index)
            for index, edge in enumerate(pieces[number])
        }

    def grow(centres, open_edges, joined):
        if len(centres) == len(pieces):
            assert joined == pairs
            yield centres
            return
        for edge, centre, facing in open_edges.values():
            options = [
                (number, index)
                for number, piece in enumerate(pieces)
                for index, other in enumerate(piece)
                if number not in centres and match(edge, other)
            ]
            if not options:
                continue
            for number, index in options:
                new = laid(number, centre + 2 * facing, -facing / step**index)
                touching = new.keys() & open_edges.keys()
                if all(match(new[it][0], open_edges[it][0]) for it in touching):
                    left = {at: it for at, it in (open_edges | new).items() if at not in touching}
                    placed = centres | {number: centre + 2 * facing}
                    yield from grow(placed, left, joined + len(touching))
            return

    return list(grow({0: 0j}, laid(0, 0j, 1 + 0j), 0))


def distances(points):
    return sorted(round(abs(one - other), 4) for one in points for other in points)


def centres_of(outline):
    """In units of the distance from a piece's centre to its edge."""
    if outline["sides"] == 4:
        return [complex(2 * column, 2 * row) for row, column in outline["cells"]]
    return [
        complex(3**0.5 * column, 3 * row - (row + column) % 2) for row, column in outline["cells"]
    ]


@pytest.mark.parametrize("rim", ["decoys", "blank"])
@pytest.mark.parametrize(("shape", "pairs"), EVERY)
def test_the_pieces_alone_assemble_in_exactly_one_way(shape, pairs, rim):
    puzzle = tarsia(facts(pairs), shape=shape, rim=rim)
    pupil = pupil_of(puzzle)
    assert len(pupil["pieces"]) == SIZES[shape][pairs] and puzzle.settings.rim == rim
    (centres,) = assemblies(pupil["pieces"], pairs)
    printed = Counter(texts(pupil, "answer"))
    assert all(printed[answer] == 1 for _, answer in facts(pairs))
    assert distances(centres.values()) == distances(centres_of(pupil["outline"]))
    assert all(all(piece) for piece in pupil["pieces"]) == (rim == "decoys")


def test_the_solver_counts_every_way():
    question, answer = ({"text": text} for text in ("2 × 3", "6"))
    assert len(assemblies([[question, None, None], [answer, None, None]], 1)) == 1
    assert len(assemblies([[question, None, None], [answer, answer, None]], 1)) == 2


@pytest.mark.parametrize("count", range(4, 31))
def test_auto_leaves_out_at_most_two_rows_and_names_them(count):
    rows = facts(count)
    puzzle = tarsia(rows)
    asked = texts(pupil_of(puzzle), "question")
    assert count - 2 <= len(asked) and set(asked) == {row[0] for row in rows[: len(asked)]}
    named = [row for problem in notes(puzzle, "unused-rows") for row in problem.rows]
    assert named == list(range(len(asked) + 1, count + 1))
    assert tarsia(rows, shape=puzzle.settings.shape).versions == puzzle.versions


def test_a_shape_that_the_list_cannot_fill_says_what_it_needs():
    (problem,) = refusal(tarsia, facts(7), shape="triangle")
    assert problem.kind == "too-few" and "needs 9" in problem.message and "Add 2" in problem.hint
    assert [it.kind for it in refusal(tarsia, facts(31))] == ["too-many"]
    assert [it.kind for it in refusal(tarsia, facts(3))] == ["too-few"]


def test_rows_left_over_lend_their_answers_to_the_rim():
    rows = facts(14)
    rim = rim_of(tarsia(rows, shape="triangle"), rows[:9])
    assert {row[1] for row in rows[9:]} < set(rim) and len(set(rim)) == len(rim) == 9


def test_only_the_rows_in_use_must_not_clash():
    rows = [("half", "0.5"), *facts(3), ("two quarters", "1/2")]
    assert "1/2" not in rim_of(tarsia(rows), rows[:4])
    (problem,) = refusal(tarsia, [rows[-1], *rows[:4]])
    assert (problem.kind, problem.rows) == ("same-answer", (1, 2))
    (problem,) = refusal(tarsia, [("hot", "cold"), ("cold", "chilly"), *facts(2)])
    assert problem.kind == "question-is-answer"


def test_pick_avoids_clashes_anywhere_in_a_long_list():
    rows = [*facts(31), *((f"{n} + {100 - n}", "100") for n in range(20))]
    for code in "abcdef":
        assert texts(pupil_of(tarsia(rows, code, pick=12)), "answer").count("100") <= 1


def test_no_decoy_is_a_question_or_its_value():
    rows = [("1/2 + 1/4", "3/4", "6/8", "Paris"), ("Paris", "France"), *facts(2)]
    assert not {"6/8", "Paris"} & set(rim_of(tarsia(rows, compare="exact"), rows))


def test_too_few_decoys_leave_the_rim_blank_and_say_so_once():
    puzzle = tarsia(ANIMALS, versions=3)
    assert puzzle.settings.rim == "blank" and rim_of(puzzle, ANIMALS[:7]) == []
    assert len(notes(puzzle, "blank-rim")) == 1
    assert not notes(tarsia(ANIMALS, rim="blank"), "blank-rim")


def test_decoys_repeat_only_when_they_must():
    rows = [
        (*row, wrong) for row, wrong in zip(ANIMALS, ["cub", "joey", "fawn", "chick"], strict=False)
    ]
    puzzle = tarsia(rows)
    assert set(Counter(rim_of(puzzle, rows)).values()) == {2}
    assert notes(puzzle, "repeated-decoys")


def test_neither_print_order_nor_turn_follows_the_jigsaw():
    keys = [tarsia(facts(9), f"code {n}").versions[0].key for n in range(80)]
    assert {key.places[0].piece for key in keys} == set(range(9))
    assert {key.places[0].turn for key in keys} == {0, 1, 2}


def edges(version, wanted):
    return [it for piece in version["pupil"]["pieces"] for it in piece if wanted(it)]


ROWS = facts(9)


def answers(version):
    return edges(version, lambda it: it["text"] in dict(ROWS).values())


def decoys(version):
    return edges(version, lambda it: it["kind"] == "answer" and it not in answers(version))


def swap_answers(version, _):
    first, *_, last = answers(version)
    first["text"], last["text"] = last["text"], first["text"]


def blank_a_decoy(version, _):
    decoy = decoys(version)[0]
    piece = next(piece for piece in version["pupil"]["pieces"] if decoy in piece)
    piece[piece.index(decoy)] = None


def turn_in_key(version, _):
    place = version["key"]["places"][0]
    place["turn"] = (place["turn"] + 1) % 3


DAMAGE = [
    ("do not make the outline", swap_answers),
    (
        "do not make the outline",
        lambda it, _: [piece.reverse() for piece in it["pupil"]["pieces"][:5]],
    ),
    ("matches 2 edges", lambda it, _: decoys(it)[0].update(text=ROWS[0][1] + ".0")),
    ("matches 2 edges", lambda it, _: decoys(it)[0].update(text=ROWS[0][0])),
    ("could be taken for", lambda it, _: decoys(it)[0].update(text="x = " + ROWS[0][1])),
    ("matches 0 edges", lambda it, _: answers(it)[0].update(text="1234")),
    ("is empty", lambda it, _: decoys(it)[0].update(text=" ")),
    ("on one edge", lambda it, _: decoys(it)[0].update(kind="question")),
    ("must have 9 decoys", blank_a_decoy),
    ("must have 0 decoys", lambda _, saved: saved["settings"].update(rim="blank")),
    ("the outline is not", lambda _, saved: saved["settings"].update(shape="square")),
    ("the outline is not", lambda it, _: it["pupil"]["outline"]["cells"].pop()),
    ("must be 9 pieces", lambda it, _: it["pupil"]["pieces"].pop()),
    ("too few edges", lambda it, _: it["pupil"]["pieces"][0].pop()),
    ("the key does not", turn_in_key),
    ("the key does not", lambda it, _: it["key"]["places"].reverse()),
    ("the key does not", lambda it, _: it["key"]["places"].clear()),
]


@pytest.mark.parametrize(("flaw", "damage"), DAMAGE)
def test_the_proof_finds_each_kind_of_damage(flaw, damage):
    (problem,) = refusal(reloaded, tarsia(ROWS), damage)
    assert problem.kind == "broken-puzzle" and flaw in problem.message


def test_a_fault_in_the_makers_geometry_fails_the_proof(monkeypatch):
    def mirrored(outline):
        return [tuple((slot, -side % 3) for slot, side in join) for join in joins_of(outline)]

    monkeypatch.setattr(sys.modules["puzzlewright.activities.tarsia.make"], "joins_of", mirrored)
    (problem,) = refusal(tarsia, ROWS, rim="blank")
    assert problem.kind == "broken-puzzle"
