"""Making mazes: sizes, easing, decoys and refusals, and a search of every route through them."""

from collections import Counter
from itertools import product

import pytest

import puzzlewright
from puzzlewright.activities.maze.board import board_of
from puzzlewright.activities.maze.order import mixed_order, most_equal_answers
from puzzlewright.activities.maze.paths import find_path
from puzzlewright.activities.maze.sizes import LONGEST_PATH, usual_size
from puzzlewright.activities.maze.traits import traits_of
from puzzlewright.cells.compare import identity
from puzzlewright.check.model import FILLERS
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Refused

GRIDS = ["square", "hex"]
MOST = {"square": 40, "hex": 35}
CODES = ["maple", "birch", "rowan", "alder", "hazel"]
_FACTS = {one * two: f"{one} × {two}" for one, two in product(range(2, 13), repeat=2)}
FACTS = [(fact, str(value)) for value, fact in Chance("facts").shuffled(_FACTS.items())]
COUNTING = [(f"{2 * at + 3} − {2 * at + 2 - at % 20}", str(at % 20 + 1)) for at in range(40)]
WORDS = [(f"clue {one}{two}", f"word{one}{two}") for one, two in product("abcdefg", repeat=2)]
LISTS = {"facts": FACTS, "counting": COUNTING, "words": WORDS}


def maze(pairs, code="maple", **options):
    return puzzlewright.make("maze", pairs, code=code, **options)


def refusal(pairs, **options):
    with pytest.raises(Refused) as raised:
        maze(pairs, **options)
    return raised.value.problems[0]


def kinds(puzzle):
    return {problem.kind for problem in puzzle.problems if problem.kind.startswith("maze-")}


def boxes_of(version):
    lines = enumerate(version.pupil.boxes)
    return {(row, column): box for row, line in lines for column, box in enumerate(line)}


def decoys_of(version):
    return [box for place, box in boxes_of(version).items() if place not in version.key.path]


def touch(grid, one, other):
    """Judged from where the boxes' centres lie, in half boxes across."""
    across = [2 * column + (row % 2 if grid == "hex" else 0) for row, column in (one, other)]
    apart = (abs(one[0] - other[0]), abs(across[0] - across[1]))
    return apart in ((0, 2), (1, 1) if grid == "hex" else (1, 0))


def routes(puzzle):
    """Every way to Finish by right answers, guarded slips and one wrong turn; no box twice."""
    version, notation = puzzle.versions[0], puzzle.settings.notation
    boxes, guarded = boxes_of(version), version.key.guarded
    shown = {place: identity(box.answer, notation) for place, box in boxes.items() if box.answer}
    right = {row.question: identity(row.answer, notation) for row in version.questions}
    slips = {
        row.question: {
            identity(slip.text, notation)
            for slip in row.slips
            if guarded == "all" or (guarded == "near" and slip.rule not in FILLERS)
        }
        for row in version.questions
    }

    def onward(route, may_stray):
        if route[-1] == version.pupil.finish:
            yield route
            return
        asked = boxes[route[-1]].question
        for place in shown:
            if place not in route and touch(version.pupil.grid, route[-1], place):
                if shown[place] == right[asked] or shown[place] in slips[asked]:
                    yield from onward((*route, place), may_stray and place in version.key.path)
                elif may_stray:
                    yield from onward((*route, place), False)

    return list(onward((version.pupil.start,), True))


def test_ten_table_facts_give_eleven_boxes_on_five_by_five():
    puzzle = maze(puzzlewright.read("example:times-tables"))
    version = puzzle.versions[0]
    assert (puzzle.settings.size, version.pupil.path_length) == ("5x5", 11)
    assert (version.key.guarded, version.key.borrowed, kinds(puzzle)) == ("all", False, set())
    assert version.key.traps


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("grid", GRIDS)
def test_the_only_route_is_the_keys(name, grid):
    for count, code in zip((6, 10, 20, 30, MOST[grid]), CODES, strict=True):
        puzzle = maze(LISTS[name][:count], code, grid=grid)
        assert routes(puzzle) == [puzzle.versions[0].key.path]


@pytest.mark.parametrize(
    ("grid", "most_by_size"), [("square", (8, 14, 20, 28, 40)), ("hex", (8, 13, 19, 27, 35))]
)
def test_usual_sizes(grid, most_by_size):
    for count in range(4, MOST[grid] + 1):
        assert usual_size(grid, count) == 4 + sum(count > most for most in most_by_size)


@pytest.mark.parametrize(("grid", "size"), list(product(GRIDS, range(4, 9))))
def test_a_path_is_found_at_every_length_that_a_size_holds(grid, size):
    board = board_of(grid, size)
    for length in range(5, LONGEST_PATH[grid][size] + 1):
        tries = (find_path(board, length, Chance(it), shun_corners=True) for it in CODES)
        path = [board.place(box) for box in next(filter(None, tries))]
        assert len(set(path)) == length
        assert all({0, size - 1} & set(end) for end in (path[0], path[-1]))
        for (step, one), (later, other) in product(enumerate(path), repeat=2):
            assert touch(grid, one, other) == (abs(step - later) == 1)


def test_a_given_size_is_kept_or_refused():
    assert maze(FACTS[:10], size="4x4").settings.size == "4x4"
    assert maze(FACTS[:4], size="8x8").settings.size == "8x8"
    problem = refusal(FACTS[:17], size="4x4")
    assert problem.kind == "maze-too-small"
    assert "at most 10 questions" in problem.message
    assert "--size 6x6" in problem.hint


@pytest.mark.parametrize(("grid", "guarded"), [("square", "near"), ("hex", "right")])
@pytest.mark.parametrize("order", ["mixed", "list"])
def test_one_to_four_is_eased_with_a_note(grid, guarded, order):
    for code in CODES:
        puzzle = maze(COUNTING[:4], code, grid=grid, order=order)
        assert puzzle.versions[0].key.guarded == guarded
        assert f"maze-guards-{guarded}" in kinds(puzzle)


def test_growing_is_noted_and_the_size_reached_remakes_the_maze():
    made = ((code, maze(COUNTING[:8], str(code))) for code in range(60))
    code, grown = next((code, it) for code, it in made if it.settings.size == "5x5")
    assert "maze-bigger" in kinds(grown)
    again = maze(COUNTING[:8], str(code), size="5x5")
    assert again.versions == grown.versions
    assert "maze-bigger" not in kinds(again)


def test_codes_differ_and_repeat():
    mazes = [maze(FACTS[:12], code).versions[0].pupil for code in [*CODES, CODES[0]]]
    assert len(set(mazes)) == len(CODES)


def test_list_order_is_followed_under_shuffled_numbers():
    version = maze(FACTS[:12], order="list").versions[0]
    on_path = [boxes_of(version)[place] for place in version.key.path[:-1]]
    assert [box.question for box in on_path] == [question for question, _ in FACTS[:12]]
    assert [box.number for box in on_path] != list(range(1, 13))


def test_equal_answers_two_apart_are_refused_only_in_list_order():
    pairs = [("half", "0.5"), *FACTS[:1], ("two quarters", "1/2"), *FACTS[1:6]]
    problem = refusal(pairs, order="list")
    assert (problem.kind, problem.rows) == ("maze-answers-two-apart", (1, 3))
    assert maze(pairs).versions[0].pupil.path_length == 9


def test_repeated_rows_and_answers_are_allowed():
    pairs = [FACTS[0], *FACTS[:8], ("1 × 24", "24"), ("24 ÷ 1", "24")]
    for order in ("mixed", "list"):
        puzzle = maze(pairs, order=order)
        assert routes(puzzle) == [puzzle.versions[0].key.path]


@pytest.mark.parametrize("count", range(4, 41))
def test_mixing_parts_as_many_equal_answers_as_can_be_parted(count):
    most = most_equal_answers(count)
    for others in (range(count - most), ["no"] * (count - most)):
        answers = ["yes"] * most + list(others)
        dealt = [answers[at] for at in mixed_order(answers, Chance(count))]
        assert Counter(dealt) == Counter(answers)
        assert all(one != other for one, other in zip(dealt, dealt[2:], strict=False))


def test_too_many_equal_answers_are_refused_by_row():
    problem = refusal([("2 × 6", "12"), ("3 × 4", "12"), ("5 × 5", "25"), ("6 + 6", "12")])
    assert (problem.kind, problem.rows) == ("maze-answers-repeat", (1, 2, 4))


def test_a_long_answer_is_refused_by_row():
    problem = refusal([*WORDS[:5], ("long", "x" * 41)])
    assert (problem.kind, problem.rows) == ("maze-answer-too-long", (6,))


def test_two_answers_cannot_fill_a_maze():
    pairs = [(clue, ("yes", "no")[at % 2]) for at, (clue, _) in enumerate(WORDS[:40])]
    assert refusal(pairs).kind == "maze-too-few-decoys"


@pytest.mark.parametrize("wrong", ["typed", "rules"])
def test_only_some_modes_may_borrow(wrong):
    problem = refusal(WORDS[:10], wrong=wrong)
    assert problem.kind == "maze-too-few-decoys"
    assert "--wrong auto" in problem.hint


def test_borrowing_is_noted_unless_asked_for():
    unasked, asked = maze(WORDS[:10]), maze(WORDS[:10], wrong="borrow")
    assert unasked.versions[0].key.borrowed
    assert asked.versions[0].key.borrowed
    assert (kinds(unasked), kinds(asked)) == ({"maze-borrows"}, set())


def test_typed_wrong_answers_stand_beside_their_questions():
    rows = [(clue, word, f"not{word}", f"nor{word}", f"non{word}") for clue, word in WORDS[:10]]
    version = maze(rows, wrong="typed").versions[0]
    assert {box.answer[:3] for box in decoys_of(version)} <= {"not", "nor", "non"}
    assert {trap.rule for trap in version.key.traps} == {"typed"}
    assert len(version.key.traps) >= 7


def test_the_true_value_of_a_planted_mistake_is_no_decoy():
    pairs = [("1 + 1", "9"), *COUNTING[:8]]
    for code in CODES:
        version = maze(pairs, code, wrong="borrow", trust_answers=True).versions[0]
        assert "2" not in {box.answer for box in decoys_of(version)}


@pytest.mark.parametrize("grid", GRIDS)
def test_decoys_do_not_stand_out(grid):
    for code in CODES:
        version = maze(FACTS[:20], code, grid=grid).versions[0]
        decoys = decoys_of(version)
        reused = Counter(box.question for box in decoys)
        assert len(reused) >= 12
        assert max(reused.values()) <= 4
        assert 2 * sum(int(box.answer) in _FACTS for box in decoys) > len(decoys)
        start, finish = version.pupil.start, version.pupil.finish
        assert max(abs(start[0] - finish[0]), abs(start[1] - finish[1])) >= 4


def test_five_words_are_enough_for_hexagons_and_four_are_not():
    words = [(f"clue {it[::-1]}", it) for it in ("apple", "banana", "cherry", "damson", "elder")]
    for code in range(100):
        maze = puzzlewright.make("maze", words, grid="hex", code=str(code))
        assert maze.versions[0].pupil.path_length == 6
    with pytest.raises(puzzlewright.Refused, match="--grid square"):
        puzzlewright.make("maze", words[:4], grid="hex")


def test_a_diagrams_syntax_is_neither_long_nor_a_trait():
    bars = "[bars Monday {}, Tuesday 5, Wednesday 2, Thursday 4, Friday 1]"
    rows = [(f"Week {n}", bars.format(n)) for n in range(1, 9)]
    assert puzzlewright.make("maze", rows, code="maple").proof
    assert traits_of("[clock 3:45]") == traits_of("[clock 10:00]") != traits_of("[dots 4]")
