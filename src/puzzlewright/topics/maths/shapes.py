"""Naming flat shapes and solids, and counting their sides, faces, edges and lines of symmetry."""

from puzzlewright.topics.model import Answers, Form, Forms, Request

ANSWERS = Answers(lambda value: 0 <= value <= 24 and value % 1 == 0)
_SHAPE = "[shape {a}]"
_FIRST = ("triangle", "square", "rectangle", "pentagon", "hexagon", "octagon")
_SOLIDS = ("cube", "cuboid", "sphere", "cone", "cylinder", "pyramid")
_QUADRILATERALS = ("rhombus", "kite", "parallelogram", "trapezium")
_POLYGONS = ("pentagon", "hexagon", "heptagon", "octagon", "nonagon", "decagon")
_TRIANGLES = ("equilateral triangle", "isosceles triangle", "scalene triangle")
_POLYHEDRA = ("cube", "cuboid", "square-based pyramid", "triangular prism")
_HARDER = ("tetrahedron", "pentagonal prism", "hexagonal prism")


def easy(ask: Request) -> Forms:
    yield Form(ask.say("shape", _SHAPE), ("circle", "semicircle", *_FIRST), turns=2)
    yield Form(ask.say("solid", _SHAPE), _SOLIDS)
    yield Form((ask.say("sides", _SHAPE), ask.say("corners", _SHAPE)), _FIRST)


def medium(ask: Request) -> Forms:
    yield Form(ask.say("shape", _SHAPE), _POLYGONS[:4] + _QUADRILATERALS, turns=2)
    yield Form(ask.say("solid", _SHAPE), ("cone", "cylinder", "sphere", *_POLYHEDRA[1:]))
    yield Form(ask.say("sides", _SHAPE), _POLYGONS)
    yield Form(tuple(ask.say(it, _SHAPE) for it in ("faces", "edges", "vertices")), _POLYHEDRA)


def hard(ask: Request) -> Forms:
    yield Form(ask.say("shape", _SHAPE), _POLYGONS[2:] + _QUADRILATERALS + _TRIANGLES)
    yield Form(ask.say("solid", _SHAPE), ("hemisphere", *_POLYHEDRA[2:], *_HARDER))
    yield Form(ask.say("symmetry", _SHAPE), _FIRST + _QUADRILATERALS + _TRIANGLES)
    counts = tuple(ask.say(it, _SHAPE) for it in ("faces", "edges", "vertices"))
    yield Form(counts, _POLYHEDRA[2:] + _HARDER)
