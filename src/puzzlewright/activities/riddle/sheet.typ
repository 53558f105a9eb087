// A riddle -> a worksheet of blanks, questions and the bank; and its key.
#import "/export/typst/blanks.typ": blank-lines, direction-of, lines-height
#import "/export/typst/data.typ": words-of
#import "/export/typst/page.typ": area, chip, key-head, sheet-head, subheading
#import "/export/typst/rows.typ": columns-for, height-of, widest
#import "/export/typst/styles.typ": (
  blank-widths, column-width, endless, faint, key-size, pen, quiet, radii, smallest, spacing, tint,
  type-size, worksheet-sizes, zero,
)
#import "/export/typst/tables.typ": key-table
#import "/export/typst/text.typ": fits, fitted, has-drawing, inline, natural, needs-room, verbatim

#let words = words-of("riddle")

#let gutter = spacing.section

// Laying out is slow and Typst remembers it all, so each of the three parts of the sheet gives its
// `height` by adding up those of its texts, and is drawn only at the size that is chosen.

// The riddle and its blanks. `letters`, on the key, fills them in.
#let message(pupil, size, letters: none) = {
  let inset = spacing.wide
  let width = area.width - 2 * inset
  let cell(blank) = if type(blank) == int {
    (under: str(blank), letter: if letters != none { letters.at(blank - 1) })
  } else { blank }
  let prompt = if pupil.prompt != "" { fitted(pupil.prompt, calc.max(size, type-size.subhead), width, weight: "bold") }
  let layout = ((pupil.blanks.map(word => word.map(cell)),), width, calc.max(blank-widths.at(5), 2.1 * size), true)
  let draw() = block(width: area.width, inset: inset, radius: radii.card, stroke: pen.plain, breakable: false, {
    set align(center)
    prompt
    blank-lines(..layout, dir: direction-of(pupil.bank.map(entry => entry.letter)))
  })
  (height: 2 * inset + height-of(prompt) + lines-height(..layout), draw: draw)
}

// Numbered down each column, with a line for the answer; `air` is spare height for working.
// With `packed`, there are at least that many columns, and the line has room only for a letter.
#let questions(pupil, size, packed: none) = {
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
  let disc-height = 1.45 * size
  let item(it) = (
    box(width: 1.55 * size, height: disc-height, radius: size, fill: tint, align(
      center + horizon,
      text(size: calc.max(smallest, 0.78 * size), weight: "bold", str(it.number)),
    )),
    fitted(it.question, size, width),
    pad(top: 1.2 * size, line(length: 100%, stroke: pen.thin + faint)),
  )
  let down = calc.ceil(count / columns)
  let heights = (disc-height,) * down
  for (index, it) in pupil.questions.enumerate() {
    let row = calc.rem(index, down)
    heights.at(row) = calc.max(heights.at(row), height-of(fitted(it.question, size, width)))
  }
  let tracks = (number, width + spacing.usual, column - number - width - spacing.usual)
  let draw(air) = grid(
    columns: tracks * columns,
    column-gutter: (zero, zero, gutter) * columns,
    rows: heights.map(it => it + 2 * spacing.tight + air),
    align: horizon,
    ..for row in range(down) {
      for index in range(row, down * columns, step: down) {
        if index < count { item(pupil.questions.at(index)) } else { (none,) * tracks.len() }
      }
    },
  )
  (rows: down, height: heights.sum() + 2 * down * spacing.tight, draw: draw)
}

#let bank(pupil, size) = {
  let (tab, gap, inset) = (1.7 * size, 0.4 * size, 0.35 * size)
  let longest = widest(pupil.bank.map(it => it.answer), size) + spacing.hair
  let fit = calc.floor((area.width + gap) / (longest + tab + 2 * inset + gap))
  let count = pupil.bank.len()
  let columns = calc.ceil(count / calc.ceil(count / calc.clamp(fit, if needs-room(pupil.bank.map(it => it.answer)) { 1 } else { 2 }, 10)))
  let column = (area.width - (columns - 1) * gap) / columns
  let room = column - tab - 2 * inset
  let tile(entry, height) = block(width: column, height: height, breakable: false, {
    set text(dir: ltr)
    place(right, rect(width: tab, height: height, radius: (right: radii.tile), fill: tint))
    place(rect(width: column, height: height, radius: radii.tile, stroke: pen.thin))
    let letter = text(size, weight: "bold", entry.letter)
    place(horizon + left, dx: inset, align(center, fitted(entry.answer, size, room)))
    place(horizon + center, dx: (column - tab) / 2, letter)
  })
  let rows = pupil.bank.chunks(columns)
  let heights = for row in rows {
    (calc.max(..for entry in row { (height-of(fitted(entry.answer, size, room)),) }) + 0.45 * size,)
  }
  let head = subheading(words.bank)
  let height = height-of(head) + heights.sum() + (rows.len() - 1) * gap
  // The bank stays on one page if a page can hold it.
  let draw() = block(breakable: height > area.height, head + grid(columns: (column,) * columns, rows: heights, gutter: gap, ..for (row, height) in rows.zip(heights) {
    row.map(entry => tile(entry, height))
  }))
  (height: height, draw: draw)
}

#let pupil(part) = {
  let pupil = part.pupil
  let decoys = pupil.bank.len() > pupil.questions.len()
  let head = sheet-head(part, words.instructions + if decoys { " " + words.decoys })
  let sheet(size, air, ..how) = {
    head
    (message(pupil, size).draw)()
    v(spacing.wide + air / 3)
    (questions(pupil, size, ..how).draw)(air)
    v(spacing.wide + air / 3)
    (bank(pupil, size).draw)()
  }
  let spare(size, ..how) = {
    let heights = (message(pupil, size), questions(pupil, size, ..how), bank(pupil, size)).map(it => it.height)
    area.height - spacing.hair - height-of(head) - heights.sum() - 2 * spacing.wide
  }
  let rows(size, ..how) = questions(pupil, size, ..how).rows
  let filled(size, ..how) = {
    sheet(size, calc.min(spare(size, ..how) / (rows(size, ..how) + 2 / 3), 5 * spacing.section), ..how)
  }
  // Sizes at which the texts alone would cover the page are not tried.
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
  (message(part.pupil, size, letters: part.key.letters).draw)()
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
