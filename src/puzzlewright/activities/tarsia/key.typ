// A tarsia -> the finished jigsaw and its pairs, in full or in small print.
#import "/export/typst/data.typ": words-of
#import "/export/typst/page.typ": area, chip, key-head
#import "/export/typst/styles.typ": (
  column-width, faint, key-size, pen, quiet, smallest, spacing, type-size, zero,
)
#import "/export/typst/tables.typ": cell-inset, key-table, ruled-table
#import "/export/typst/text.typ": has-drawing, inline, plain-line
#import "pieces.typ": (
  along-edge, border, centred, inradius, outline-of, panel, seat-of, side-within, turned, zone-of,
)
#import "wrap.typ": entries-of, lines-of, size-for, space

#let words = words-of("tarsia")

#let rows-asked(part) = {
  part.questions.slice(0, part.pupil.pieces.flatten().filter(it => it != none and it.kind == "question").len())
}

// For each cell, its edges: each with its `turn` in the cell, its `angle` on the page, and its
// pair's `number`, which is none on the rim.
#let laid(part) = {
  let (outline, pieces) = part.pupil
  let numbers = (question: (:), answer: (:))
  for (number, row) in rows-asked(part).enumerate(start: 1) {
    for (kind, typed) in row { numbers.at(kind).insert(typed, number) }
  }
  outline.cells.zip(part.key.places).map(((cell, (piece, turn))) => {
    pieces.at(piece).enumerate().map(((index, edge)) => {
      let turn = (turn + index) * 360deg / outline.sides
      let number = if edge != none { numbers.at(edge.kind).at(edge.text, default: none) }
      let angle = turn + seat-of(outline.sides, cell).angle
      (kind: none, ..edge, turn: turn, angle: angle, number: number)
    })
  })
}

#let disc = 1.6 * key-size.least

// The pair's number, upright, this far from the piece's centre towards its edge.
#let number-at(edge, distance) = place(dy: distance, turned(-edge.angle, centred(box(
  width: disc,
  height: disc,
  radius: 50%,
  fill: white,
  stroke: pen.thin,
  align(center + horizon, text(size: key-size.least, str(edge.number))),
))))

// Text is turned to be read from the foot of the page. What cannot fit gives way to its number.
#let finished(part, entries, height) = {
  let outline = part.pupil.outline
  let side = side-within(outline, area.width - 2 * pen.plain, height)
  let zone = zone-of(outline.sides, side, side / 60, zero)
  let fitting(entry) = (true, false).all(way => lines-of(entry, smallest, zone, way) != none)
  let sizes = entries.pairs().map(((kind, all)) => {
    (kind, size-for(all.values().filter(fitting), zone, type-size.larger, ways: (true, false)))
  }).to-dict()
  let cells = laid(part).map(edges => edges.map(edge => {
    if edge.kind == none { return edge + (lines: none) }
    let (entry, hanging) = (entries.at(edge.kind).at(edge.text), calc.cos(edge.angle) < -0.1)
    edge + (entry: entry, hanging: hanging, lines: lines-of(entry, sizes.at(edge.kind), zone, hanging))
  }))
  let inside(index) = {
    for edge in cells.at(index) {
      turned(edge.turn, {
        panel(zone, edge.kind == "answer")
        set text(fill: quiet) if edge.number == none
        if edge.lines != none {
          along-edge(edge.lines, edge.entry, sizes.at(edge.kind), zone, hanging: edge.hanging)
        } else if edge.number != none { number-at(edge, zone.radius - 0.7 * disc) }
      })
    }
    border(outline.sides, side, stroke: (thickness: pen.plain, join: "round"))
  }
  let is-numbered = cells.flatten().any(edge => edge.lines == none and edge.number != none)
  (outline-of(outline, side, none, inside: inside), is-numbered)
}

// The pairs, and the height that they take. Short ones stand in two or three tables abreast,
// which are kept to one page if they can be.
#let pairs-table(rows, entries) = {
  let (size, air) = (key-size.note, spacing.tight)
  let rooms(kind) = rows.map(row => entries.at(kind).at(row.at(kind)).words.map(word => word.small))
  let widest(kind) = 2 * cell-inset + spacing.hair + size * calc.max(5, ..rooms(kind).map(line => {
    line.map(((wide, _)) => wide + space).sum()
  }))
  let (question, answer, number, gutter) = (widest("question"), widest("answer"), column-width.narrow, spacing.wide)
  let abreast = calc.floor((area.width + gutter) / (question + answer + number + gutter))
  let share = calc.clamp(question / (question + answer), 0.25, 0.75)
  let columns = ((words.number, number), (words.question, share), (words.answer, 1 - share))
  let cells = rows.enumerate(start: 1).map(((number, row)) => {
    (text(fill: quiet, str(number)), (typed: row.question), (typed: row.answer, weight: "bold"))
  })
  if rows.any(row => row.values().any(has-drawing)) {
    let body = key-table(columns, cells)
    return (body, measure(body, width: area.width).height)
  }
  let parts = cells.chunks(calc.ceil(cells.len() / calc.clamp(abreast, 1, 3)))
  let width = (area.width + gutter) / parts.len() - gutter
  let tables = parts.map(it => ruled-table(columns, it, size, air, width: width, is-key: true))
  let body = grid(columns: parts.len(), column-gutter: gutter, ..tables)
  // Measuring a table is slow. Those abreast have no wrapped text, so their lines are added up.
  let height = if abreast < 2 { measure(body, width: area.width).height } else {
    let lines = rooms("question").zip(rooms("answer")).map(((question, answer)) => {
      size * calc.max(plain-line, ..(question + answer).map(((_, tall)) => tall)) + 2 * air
    })
    key-size.small * plain-line + 2 * air + calc.max(..lines.chunks(parts.first().len()).map(array.sum))
  }
  (block(breakable: abreast < 2 or height > 0.8 * area.height, body), height)
}

#let key(part) = {
  let entries = entries-of(part.pupil)
  let head(is-numbered) = key-head(part, words.finished + if is-numbered { " " + words.numbered })
  let (pairs, height) = pairs-table(rows-asked(part), entries)
  // The jigsaw gives up a little room if that keeps the key to one page.
  let left = area.height - measure(head(true)).height - height - spacing.section - spacing.tight
  let (least, most) = (0.45 * area.height, 0.6 * area.height)
  let (jigsaw, is-numbered) = finished(part, entries, if left < least { most } else { calc.min(left, most) })
  head(is-numbered)
  align(center, jigsaw)
  v(spacing.section)
  pairs
}

#let brief(part) = {
  let (outline, cells) = (part.pupil.outline, laid(part))
  let side = disc * if outline.sides == 3 { 2.5 } else { 1.9 }
  let inside(index) = for edge in cells.at(index).filter(edge => edge.kind == "question") {
    turned(edge.turn, number-at(edge, inradius(outline.sides, side)))
  }
  let pairs = rows-asked(part).enumerate(start: 1).map(((number, row)) => {
    chip[#text(fill: quiet)[#number:] #inline(row.question) #text(fill: faint)[|] #inline(row.answer, weight: "bold")]
  })
  let jigsaw = outline-of(outline, side, pen.thin, inside: inside)
  grid(columns: (auto, 1fr), column-gutter: spacing.wide, jigsaw, pairs.join(" "))
}
