"""The topics -> their tables in the manual. As a script, it writes them there."""

import re
from itertools import groupby
from pathlib import Path

from puzzlewright.topics.catalogue import STRANDS, TOPICS

DOCS = Path(__file__).parents[2] / "docs" / "topics.md"


def _lines():
    for strand, topics in groupby(TOPICS, lambda it: it.strand):
        yield f"\n### {STRANDS[strand]}\n"
        yield "| Topic | Ages | `easy` | `medium` | `hard` |\n|---|---|---|---|---|"
        for topic in topics:
            levels = [topic.other_levels.get(it, it) for it in ("easy", "medium", "hard")]
            cells = ["{}: `{}`".format(*topic.levels[it].split(": ", 1)) for it in levels]
            yield f"| `{topic.name}` | {topic.ages[0]}–{topic.ages[1]} | {' | '.join(cells)} |"


def with_table(text):
    table = "\n".join(_lines())
    return re.sub(r"(?s)(?<=\n## Topics\n).*?(?=\n\n## )", lambda _: table, text)


if __name__ == "__main__":
    DOCS.write_text(with_table(DOCS.read_text(encoding="utf-8")), encoding="utf-8")
