"""Converting between metric units. A unit comes with how many it is of a smaller one."""

from puzzlewright.topics.model import DECIMAL, WHOLE, Form, Forms, Request, in_parts

ANSWERS = DECIMAL
_LENGTHS = (("cm", 10, "mm"), ("m", 100, "cm"), ("km", 1000, "m"))
_EVERYDAY = (*_LENGTHS, ("kg", 1000, "g"), ("litres", 1000, "ml"))
_RARER = (("m", 1000, "mm"), ("g", 1000, "mg"), ("tonnes", 1000, "kg"), ("litres", 100, "cl"))
_AREAS = (("m²", 10000, "cm²"), ("cm²", 100, "mm²"))
_ONE_PLACE, _TWO_PLACES = in_parts(range(2, 100), 10), in_parts(range(3, 500, 7), 100)
_TO_SMALL, _TO_LARGE = ("convert", "{d} {a}", "{c}"), ("convert", "{b*d} {c}", "{a}")


def easy(ask: Request) -> Forms:
    yield Form(ask.say(*_TO_SMALL), _EVERYDAY, range(2, 16), turns=2, answers=WHOLE)
    yield Form(ask.say(*_TO_LARGE), _EVERYDAY, range(2, 16), answers=WHOLE)


def medium(ask: Request) -> Forms:
    yield Form(ask.say(*_TO_SMALL), _EVERYDAY, _ONE_PLACE)
    yield Form(ask.say(*_TO_LARGE), _EVERYDAY, _ONE_PLACE)


def hard(ask: Request) -> Forms:
    yield Form(ask.say(*_TO_SMALL), _EVERYDAY[1:] + _RARER, _TWO_PLACES)
    yield Form(ask.say(*_TO_LARGE), _EVERYDAY[1:] + _RARER, _TWO_PLACES, turns=2)
    # The small part is short of a digit, so 2 kg 50 g tempts 250 g and 2500 g.
    both = ask.say("convert", "{d} {a} {e} {c}", "{c}")
    numbers = _EVERYDAY, range(1, 10), (4, 5, 7, 8, 25, 30, 50, 75)
    yield Form(both, *numbers, when=lambda a, b, c, d, e: 10 * e < b, answers=WHOLE)
    yield Form(ask.say(*_TO_SMALL), _AREAS, _ONE_PLACE[:40])
    yield Form(ask.say(*_TO_LARGE), _AREAS, _ONE_PLACE[:40])
