// A riddle -> a worksheet of blanks, questions and the bank; and its key.
#import "/export/typst/blanks.typ": blank-lines, direction-of
#import "/export/typst/data.typ": words-of
#import "/export/typst/drawn.typ": usual-unit
#import "/export/typst/page.typ": area, chip, key-head, sheet-head, subheading
#import "/export/typst/styles.typ": (
  blank-widths, column-width, faint, key-size, pen, quiet, radii, smallest, spacing, tint, type-size,
  worksheet-sizes, zero,
)
#import "/export/typst/tables.typ": key-table
#import "/export/typst/text.typ": drawn-width, fitted, has-drawing, inline, natural, needs-room, verbatim

#let words = words-of("riddle")

#let gutter = spacing.section

// The riddle and its blanks. `letters`, on the key, fills them in.
#let message(pupil, size, letters: none) = {
  let inset = spacing.wide
  let width = area.width - 2 * inset
  let cell(blank) = if type(blank) == int {
    (under: str(blank), letter: if letters != none { letters.at(blank - 1) })
  } else { blank }
  block(width: area.width, inset: inset, radius: radii.card, stroke: pen.plain, breakable: false, {
    set align(center)
    if pupil.prompt != "" { fitted(pupil.prompt, calc.max(size, type-size.subhead), width, weight: "bold") }
    let dir = direction-of(pupil.bank.map(entry => entry.letter))
    let line = pupil.blanks.map(word => word.map(cell))
    blank-lines((line,), width, calc.max(blank-widths.at(5), 2.1 * size), true, dir: dir)
  })
}

// A diagram's words can go above it, so they are allowed to wrap sooner.
#let widest(texts, size) = calc.max(zero, ..texts.map(typed => {
  let line = natural(typed, size).width
  if has-drawing(typed) { calc.max(drawn-width(typed, usual-unit(size)), calc.min(line, 10 * size)) } else { line }
}))

// As many columns as keep each text on one line, and no more than level the rows.
#let columns-for(count, width, most) = {
  let columns = calc.clamp(calc.floor((area.width + gutter) / (width + gutter)), 1, most)
  calc.ceil(count / calc.ceil(count / columns))
}

// Numbered down each column, with a line for the answer; `air` is spare height for working.
#let questions(pupil, size, air) = {
  // Handwriting is wider than type, but a long answer need not be copied out in full.
  let copied = pupil.bank.map(it => it.answer).filter(it => not has-drawing(it))
  let written = calc.min(1.3 * widest(copied, size), area.width / 4)
  let (number, line-least) = (1.9 * size + spacing.near, calc.max(3.2 * size, column-width.short, written))
  let longest = widest(pupil.questions.map(it => it.question), size) + spacing.hair
  let count = pupil.questions.len()
  let most = if count > 36 { 4 } else if count > 14 or pupil.questions.any(it => has-drawing(it.question)) { 3 } else { 2 }
  let columns = columns-for(count, number + longest + spacing.usual + line-least, most)
  let column = (area.width - (columns - 1) * gutter) / columns
  let width = calc.min(longest, column - number - spacing.usual - line-least)
  let item(it) = block(width: column, breakable: false, inset: (y: spacing.tight + air / 2), grid(
    columns: (number, width + spacing.usual, 1fr),
    align: horizon,
    box(width: 1.55 * size, height: 1.45 * size, radius: size, fill: tint, align(
      center + horizon,
      text(size: calc.max(smallest, 0.78 * size), weight: "bold", str(it.number)),
    )),
    fitted(it.question, size, width),
    pad(top: 1.2 * size, line(length: 100%, stroke: pen.thin + faint)),
  ))
  let down = calc.ceil(count / columns)
  let cells = pupil.questions.enumerate().map(((index, it)) => {
    grid.cell(x: calc.quo(index, down), y: calc.rem(index, down), item(it))
  })
  (rows: down, body: grid(columns: columns, column-gutter: gutter, align: horizon, ..cells))
}

#let bank(pupil, size) = {
  let (tab, gap, inset) = (1.7 * size, 0.4 * size, 0.35 * size)
  let longest = widest(pupil.bank.map(it => it.answer), size) + spacing.hair
  let fit = calc.floor((area.width + gap) / (longest + tab + 2 * inset + gap))
  let count = pupil.bank.len()
  let columns = calc.ceil(count / calc.ceil(count / calc.clamp(fit, if needs-room(pupil.bank.map(it => it.answer)) { 1 } else { 2 }, 10)))
  let column = (area.width - (columns - 1) * gap) / columns
  let answer(entry) = fitted(entry.answer, size, column - tab - 2 * inset)
  let tile(entry, height) = block(width: column, height: height, breakable: false, {
    set text(dir: ltr)
    place(right, rect(width: tab, height: height, radius: (right: radii.tile), fill: tint))
    place(rect(width: column, height: height, radius: radii.tile, stroke: pen.thin))
    let letter = text(size, weight: "bold", entry.letter)
    grid(columns: (1fr, tab), rows: height, align: center + horizon, answer(entry), letter)
  })
  let heights = pupil.bank.map(entry => measure(answer(entry)).height + 0.45 * size)
  subheading(words.bank)
  let tiles = pupil.bank.map(entry => tile(entry, calc.max(..heights)))
  grid(columns: columns, gutter: gap, ..tiles)
}

#let pupil(part) = {
  let pupil = part.pupil
  let decoys = pupil.bank.len() > pupil.questions.len()
  let head = sheet-head(part, words.instructions + if decoys { " " + words.decoys })
  let sheet(size, air) = {
    head
    message(pupil, size)
    v(spacing.wide + air / 3)
    questions(pupil, size, air).body
    v(spacing.wide + air / 3)
    // The bank stays on one page if a page can hold it.
    let body = bank(pupil, size)
    block(breakable: measure(body, width: area.width).height > area.height, body)
  }
  let spare(size) = area.height - spacing.hair - measure(sheet(size, zero), width: area.width).height
  let rows(size) = questions(pupil, size, zero).rows
  // The largest type that leaves room for a pencil on one page, else whatever fits on one.
  let roomy(size) = spare(size) >= rows(size) * (size - worksheet-sizes.last())
  // Laying out is slow, so sizes at which the shortest questions would overflow are not tried.
  let hopeful(size) = pupil.questions.len() * size.pt() * size.pt() < 5500
  let size = worksheet-sizes.filter(hopeful).find(roomy)
  if size == none { sheet(type-size.body, spacing.near) } else {
    sheet(size, calc.min(spare(size) / (rows(size) + 2 / 3), 5 * spacing.section))
  }
}

#let key(part) = {
  key-head(part, words.key-remark)
  let size = if part.key.letters.len() > 24 { key-size.note } else { key-size.lead }
  message(part.pupil, size, letters: part.key.letters)
  v(spacing.section)
  let columns = (
    (words.number, column-width.narrow),
    (words.question, 0.6),
    (words.answer, 0.4),
    (words.letter, column-width.medium),
  )
  let rows = part.key.letters.enumerate().map(((index, letter)) => {
    let row = part.questions.at(index)
    let answer = (typed: row.answer, weight: "bold")
    (str(index + 1), (typed: row.question), answer, text(weight: "bold", letter))
  })
  key-table(columns, rows)
}

#let brief(part) = {
  block(text(weight: "bold", verbatim(part.key.message)))
  let entries = part.key.letters.enumerate().map(((index, letter)) => {
    let answer = inline(part.questions.at(index).answer)
    chip[#text(fill: quiet)[#(index + 1))] #answer #box(text(weight: "bold", letter))]
  })
  entries.join(" ")
}
