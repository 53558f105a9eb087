// Lines of words of cells -> rows that wrap between words. A cell is a blank, (under:, letter:),
// with its label beneath and the key's letter or none; or a character that is printed, (given:).
// `pitch` is the width of a blank, and `spaced` whether a gap stands between words.

#import "styles.typ": narrowest-blank, pen, smallest, spacing
#import "text.typ": any-rtl, plain-line

#let label-size(pitch) = calc.max(smallest, 0.33 * pitch)
#let row-height(pitch) = 1.1 * pitch + plain-line * label-size(pitch) + spacing.hair

// In blanks. A punctuation mark takes less room than a letter.
#let span(cell) = if cell.at("given", default: "").contains(regex("^[.,:;!?'’‘\"“”()-]$")) { 0.5 } else { 1 }

#let blank-cell(cell, pitch) = block(width: span(cell) * pitch, height: row-height(pitch), {
  let (base, letter) = (1.1 * pitch, cell.at("given", default: cell.at("letter", default: none)))
  if letter != none {
    place(center, dy: base - 0.76 * pitch, text(0.64 * pitch, weight: "bold", letter))
  }
  if "under" in cell {
    place(center, dy: base, line(length: 0.84 * pitch, stroke: pen.plain))
    place(center, dy: base + spacing.hair, text(size: label-size(pitch), cell.under))
  }
})

// Blanks narrow to keep the longest word whole; a word that is still too long goes on to the next row.
#let wrapped(lines, width, pitch, spaced) = {
  let longest = calc.max(1, ..lines.map(line => line.map(word => word.len())).flatten())
  let pitch = calc.max(narrowest-blank, calc.min(width / (longest + 0.01), pitch))
  let (room, space) = (width / pitch, if spaced { 0.7 } else { 0 })
  let rows = ()
  for line in lines {
    rows.push(())
    let used = 0
    for word in line.map(word => word.chunks(calc.floor(room))).sum(default: ()) {
      let needed = word.map(span).sum()
      if used > 0 and used + needed > room { (rows, used) = (rows + ((),), 0) }
      rows.last().push(word)
      used += needed + space
    }
  }
  (rows: rows, pitch: pitch, space: space * pitch)
}

// Right to left if most of these letters are.
#let direction-of(letters) = {
  let count(script) = letters.filter(letter => letter.contains(script)).len()
  if 2 * count(any-rtl) > count(regex("\\p{L}")) { rtl } else { ltr }
}

// An empty line, between paragraphs, is a third of a row.
#let height-of(row, pitch) = row-height(pitch) / if row == () { 3 } else { 1 }

#let lines-height(..layout) = {
  let (rows, pitch) = wrapped(..layout)
  rows.map(row => height-of(row, pitch)).sum()
}

// `dir` is the way that the message runs.
#let blank-lines(dir: ltr, ..layout) = {
  let (rows, pitch, space) = wrapped(..layout)
  for row in rows {
    set text(dir: dir)
    let words = row.map(word => stack(dir: dir, ..word.map(cell => blank-cell(cell, pitch))))
    let line = stack(dir: dir, spacing: space, ..words)
    block(width: 100%, height: height-of(row, pitch), breakable: false, line)
  }
}
