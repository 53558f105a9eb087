"""A worksheet: answers are crossed off a bank, written, joined up, or chosen."""

from puzzlewright.activities.contract import ListActivity
from .make import limits, make, objections
from .prove import prove

WORKSHEET = ListActivity(prove, make, limits, objections, names_slips=True)
