// A crossword -> a worksheet of squares and clues; and its key.
#import "/export/typst/data.typ": words-of
#import "/export/typst/page.typ": area, chip, key-head, sheet-head, subheading
#import "/export/typst/squares.typ": framed-words, square-side, unless-cramped
#import "/export/typst/styles.typ": (
  endless, grid-square, key-size, pen, quiet, shade, smallest, spacing, type-size, worksheet-sizes,
)
#import "/export/typst/text.typ": fitted, has-drawing, inline

#let words = words-of("crossword")
#let directions = ("across", "down")

#let squares-of(entry) = range(entry.length).map(at => {
  if entry.direction == "down" { (entry.row + at, entry.column) } else { (entry.row, entry.column + at) }
})

#let extent(pupil) = {
  let ends = pupil.entries.map(entry => squares-of(entry).last())
  (0, 1).map(axis => calc.max(..ends.map(end => end.at(axis))) + 1)
}

// `letters`, on the key, fills the squares in.
#let board(pupil, side, letters: none) = {
  let (rows, columns) = extent(pupil)
  let at((row, column), body) = {
    place(top + left, dx: side * if pupil.backwards { columns - 1 - column } else { column }, dy: side * row, body)
  }
  let square(body, stroke: none) = box(width: side, height: side, stroke: stroke, body)
  align(center, block(width: columns * side, height: rows * side, {
    let squares = pupil.entries.map(squares-of).join().dedup()
    // A gap with squares all round it would look like one of them.
    for (y, x) in squares {
      if (y + 1, x) not in squares and ((y + 2, x), (y + 1, x - 1), (y + 1, x + 1)).all(it => it in squares) {
        at((y + 1, x), box(width: side, height: side, fill: shade))
      }
    }
    for (row, column) in squares {
      at((row, column), square(stroke: pen.plain, if letters != none {
        let letter = text(size: 0.52 * side, weight: "bold", letters.at(row).at(column))
        align(center + bottom, pad(left: 0.15 * side, letter))
      }))
    }
    for entry in pupil.entries.dedup(key: entry => entry.number) {
      let number = text(size: if letters == none { smallest } else { key-size.least }, top-edge: "cap-height", str(entry.number))
      let corner = top + if pupil.backwards { right } else { left }
      at((entry.row, entry.column), square(align(corner, pad(1.5 * spacing.hair, number))))
    }
  }))
}

// Across and down, side by side. `texts` gives what stands by each entry's number.
#let lists(pupil, size, texts, is-key: false) = {
  let (width, lead) = ((area.width - spacing.apart) / 2, 1.7 * size)
  let list(direction) = {
    subheading(words.at(direction))
    let own = pupil.entries.zip(texts).filter(((entry, _)) => entry.direction == direction)
    let cells = own.map(((entry, item)) => grid.cell(breakable: false, grid(
      columns: (lead, width - lead),
      text(size: size, weight: "bold", str(entry.number)), fitted(item, size, width - lead, is-key: is-key),
    )))
    grid(row-gutter: 0.25 * size, ..cells)
  }
  grid(columns: (width, width), column-gutter: spacing.apart, ..directions.map(list))
}

#let pupil(part) = {
  let pupil = part.pupil
  let more = (if pupil.unaccented { words.no-accents }, if pupil.bank != () { words.use-bank })
  let head = sheet-head(part, (words.instructions, ..more.filter(it => it != none)).join(" "))
  let clues = pupil.entries.map(it => if "words" in it { (it.clue, "\u{a0}(" + it.words + ")") } else { it.clue })
  let below(size) = {
    v(spacing.section)
    if pupil.bank != () { framed-words(pupil.bank, size); v(spacing.wide) }
    lists(pupil, size, clues)
  }
  let height-of(body) = measure(body, width: area.width).height
  let free = area.height - height-of(head) - spacing.hair
  let side-in(height) = square-side(..extent(pupil), height, grid-square.most)
  let side(size) = side-in(free - height-of(below(size)))
  // Clues grow only while the squares keep the size that suits a hand.
  let least = calc.max(grid-square.least, 1.6 * smallest)
  let usual = calc.min(side-in(endless), grid-square.usual)
  let sizes = worksheet-sizes.filter(size => size <= calc.max(type-size.large, smallest))
  // Pictures, and the clues of a small grid, take what the largest squares leave.
  let is-drawn = pupil.entries.any(it => has-drawing(it.clue))
  let size = worksheet-sizes.find(size => side(size) >= if is-drawn { usual } else { side-in(endless) })
  if size == none or size < sizes.first() { size = sizes.find(size => side(size) >= usual) }
  if size == none and side(sizes.last()) >= least { size = sizes.last() }
  head
  if size == none {
    unless-cramped(side-in(free), least, pupil.entries.sorted(key: it => it.length).last().clue)
    board(pupil, side-in(free))
    colbreak()
    below(type-size.subhead)
  } else {
    board(pupil, side(size))
    below(size)
  }
}

#let key(part) = {
  key-head(part, words.key-remark)
  let side = square-side(..extent(part.pupil), area.height / 2, grid-square.usual)
  board(part.pupil, calc.max(side, calc.min(grid-square.least, area.width / extent(part.pupil).last())), letters: part.key.grid)
  v(spacing.section)
  lists(part.pupil, key-size.note, part.key.answers, is-key: true)
}

#let brief(part) = for direction in directions {
  let own = part.pupil.entries.zip(part.key.answers).filter(((entry, _)) => entry.direction == direction)
  let chips = own.map(((entry, answer)) => chip[#text(fill: quiet, str(entry.number)) #inline(answer)])
  block[#text(weight: "bold", words.at(direction)) #chips.join(" ")]
}
