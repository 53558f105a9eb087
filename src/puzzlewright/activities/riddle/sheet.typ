// A riddle -> a worksheet of blanks, questions and the bank; and its key.
#import "/export/typst/blanks.typ": blank-lines, direction-of
#import "/export/typst/data.typ": words-of
#import "/export/typst/page.typ": area, chip, key-head, sheet-head, subheading
#import "/export/typst/rows.typ": columns-for, widest
#import "/export/typst/styles.typ": (
  blank-widths, column-width, endless, faint, key-size, pen, quiet, radii, smallest, spacing, tint,
  type-size, worksheet-sizes, zero,
)
#import "/export/typst/tables.typ": key-table
#import "/export/typst/text.typ": fits, fitted, has-drawing, inline, natural, needs-room, verbatim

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

// Numbered down each column, with a line for the answer; `air` is spare height for working.
// With `packed`, there are at least that many columns, and the line has room only for a letter.
#let questions(pupil, size, air, packed: none) = {
  // Handwriting is wider than type, but a long answer need not be copied out in full.
  let copied = pupil.bank.map(it => it.answer).filter(it => not has-drawing(it))
  let written = calc.min(1.3 * widest(copied, size), area.width / 4)
  let (number, line-least) = (1.9 * size + spacing.near, calc.max(3.2 * size, column-width.short, written))
  let line-least = if packed == none { line-least } else { 2 * size }
  let longest = widest(pupil.questions.map(it => it.question), size) + spacing.hair
  let count = pupil.questions.len()
  let most = if count > 36 { 4 } else if count > 14 or pupil.questions.any(it => has-drawing(it.question)) { 3 } else { 2 }
  let columns = columns-for(count, number + longest + spacing.usual + line-least, most)
  let columns = if packed == none { columns } else { calc.max(columns, packed) }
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
  let row(entries) = {
    let height = calc.max(..entries.map(entry => measure(answer(entry)).height)) + 0.45 * size
    entries.map(entry => tile(entry, height))
  }
  subheading(words.bank)
  grid(columns: columns, gutter: gap, ..pupil.bank.chunks(columns).map(row).flatten())
}

#let pupil(part) = {
  let pupil = part.pupil
  let decoys = pupil.bank.len() > pupil.questions.len()
  let head = sheet-head(part, words.instructions + if decoys { " " + words.decoys })
  let sheet(size, air, packed: none) = {
    head
    message(pupil, size)
    v(spacing.wide + air / 3)
    questions(pupil, size, air, packed: packed).body
    v(spacing.wide + air / 3)
    // The bank stays on one page if a page can hold it.
    let body = bank(pupil, size)
    block(breakable: measure(body, width: area.width).height > area.height, body)
  }
  let spare(size, ..how) = area.height - spacing.hair - measure(sheet(size, zero, ..how), width: area.width).height
  let rows(size, ..how) = questions(pupil, size, zero, ..how).rows
  let filled(size, ..how) = {
    sheet(size, calc.min(spare(size, ..how) / (rows(size, ..how) + 2 / 3), 5 * spacing.section), ..how)
  }
  // Laying out is slow, so sizes at which the texts alone would cover the page are not tried.
  let texts = pupil.questions.map(it => it.question) + pupil.bank.map(it => it.answer)
  let hopeful(size) = 0.8 > texts.map(typed => {
    let (width, height) = natural(typed, size)
    ((width + 2.5 * size) / area.width) * ((height + 0.4 * size) / area.height)
  }).sum()
  // The largest type that leaves room for a pencil on one page, else whatever fits on one.
  let roomy(size) = spare(size) >= rows(size) * (size - worksheet-sizes.last())
  let size = worksheet-sizes.filter(hopeful).find(roomy)
  if size != none { return filled(size) }
  // A pupil should not have to turn over for the bank.
  for size in (type-size.note, type-size.small).dedup().filter(hopeful) {
    for packed in (1, 2) {
      let is-whole = packed == 1 or pupil.questions.all(it => {
        fits(it.question, size, area.width / 2 - 6 * size, endless)
      })
      if is-whole and spare(size, packed: packed) >= zero { return filled(size, packed: packed) }
    }
  }
  sheet(type-size.body, spacing.near)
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
