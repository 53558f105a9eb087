"""The answer maze: each right answer leads to the next box."""

from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.maze.make import make
from puzzlewright.activities.maze.model import Maze, MazeKey, MazeSettings
from puzzlewright.activities.maze.objections import objections
from puzzlewright.activities.maze.prove import prove, weakest
from puzzlewright.activities.maze.sizes import limits

MAZE = ListActivity(
    name="maze",
    title="Answer maze",
    summary="Pupils answer the question in a box and move to the box that shows the answer.",
    settings=MazeSettings,
    pupil=Maze,
    key=MazeKey,
    limits=limits,
    objections=objections,
    make=make,
    prove=prove,
    weakest=weakest,
    solution=lambda version: ",".join(
        str(row * len(version.pupil.boxes) + column) for row, column in version.key.path
    ),
)
