// A word search -> a worksheet of letters, with its words or clues; and its key.
#import "/export/typst/data.typ": settings-of, words-of
#import "/export/typst/halving.typ": largest
#import "/export/typst/page.typ": area, key-head, sheet-head
#import "/export/typst/squares.typ": framed-words, square-side, unless-cramped, word-list
#import "/export/typst/styles.typ": (
  faint, grid-square, key-size, pen, radii, smallest, spacing, type-size, worksheet-sizes,
)
#import "/export/typst/text.typ": fitted

#let words = words-of("wordsearch")

// `finds`, on the key, are ringed.
#let board(pupil, side, finds: ()) = {
  let count = pupil.grid.len()
  let centre((row, column)) = {
    ((if pupil.backwards { count - 1 - column } else { column } + 0.5) * side, (row + 0.5) * side)
  }
  let ring(find) = {
    let ((x, y), (u, v)) = (centre(find.first), centre(find.last))
    let (length, thick) = (calc.norm((u - x).pt(), (v - y).pt()) * (side / side.pt()), 0.78 * side)
    let shape = rect(width: length + thick, height: thick, radius: thick, stroke: pen.thin)
    let turned = rotate(calc.atan2((u - x).pt(), (v - y).pt()), shape)
    place(top + left, dx: (x + u - length - thick) / 2, dy: (y + v - thick) / 2, turned)
  }
  align(center, block(radius: radii.tile, stroke: pen.plain, outset: spacing.hair, breakable: false, {
    finds.map(ring).join()
    set text(size: calc.max(if finds == () { smallest } else { key-size.least }, 0.58 * side), dir: if pupil.backwards { rtl } else { ltr })
    grid(columns: (side,) * count, rows: side, align: center + horizon, ..pupil.grid.flatten())
  }))
}

// Each clue has a line for its answer.
#let clues(pupil, size) = {
  let (width, lead) = ((area.width - spacing.apart) / 2, 1.7 * size)
  let room = 0.62 * (width - lead)
  let down = calc.ceil(pupil.clues.len() / 2)
  let item((index, clue)) = grid.cell(x: calc.quo(index, down), y: calc.rem(index, down), breakable: false, grid(
    columns: (lead, room + spacing.near, 1fr),
    text(size: size, weight: "bold", str(index + 1)),
    fitted(clue, size, room),
    align(bottom, line(length: 100%, stroke: pen.thin + faint)),
  ))
  grid(columns: (width, width), column-gutter: spacing.apart, row-gutter: 0.55 * size, ..pupil.clues.enumerate().map(item))
}

#let pupil(part) = {
  let pupil = part.pupil
  let task = if pupil.clues == () { words.instructions } else { words.with-clues }
  let head = sheet-head(part, task + " " + words.at(settings-of("wordsearch").directions))
  let below(size) = {
    let tick = box(width: 0.8 * size, height: 0.8 * size, stroke: pen.thin)
    if pupil.words != () { v(spacing.section); framed-words(pupil.words, size, mark: tick) }
    if pupil.clues != () { v(spacing.section); clues(pupil, size) }
  }
  let height-of(body) = measure(body, width: area.width).height
  let (count, free) = (pupil.grid.len(), area.height - height-of(head) - spacing.tight)
  let side-in(height) = square-side(count, count, height, 1.3 * grid-square.most)
  let side(size) = side-in(free - height-of(below(size)))
  let least = calc.max(0.85 * grid-square.least, 1.4 * smallest)
  let size = largest(worksheet-sizes, size => side(size) >= calc.min(side-in(free), 2 * size))
  if size == none and side(worksheet-sizes.last()) >= least { size = worksheet-sizes.last() }
  head
  unless-cramped(side-in(free), least, (pupil.words + pupil.clues).first())
  board(pupil, if size == none { side-in(free) } else { side(size) })
  below(if size == none { type-size.subhead } else { size })
}

#let key(part) = {
  key-head(part, words.key-remark + if part.pupil.clues != () { " " + words.key-numbers })
  let count = part.pupil.grid.len()
  board(part.pupil, square-side(count, count, 0.6 * area.height, grid-square.most), finds: part.key.finds)
  v(spacing.section)
  let clued = part.questions.filter(row => row.question in part.pupil.clues)
  let numbered = clued.enumerate().map(((index, row)) => (row.answer, " (" + str(index + 1) + ")"))
  word-list(part.pupil.words + numbered, type-size.body)
}

#let brief(part) = board(part.pupil, 1.35 * key-size.least, finds: part.key.finds)
