// Lines of words of cells -> rows that wrap between words. A cell is a blank, (under:, letter:),
// with its label beneath and the key's letter or none; or a character that is printed, (given:).
// `pitch` is the width of a blank, and `spaced` whether a gap stands between words.

#import "styles.typ": narrowest-blank, pen, smallest, spacing, zero
#import "text.typ": any-rtl, plain-line

#let label-size(pitch) = calc.max(smallest, 0.33 * pitch)
#let base-of(pitch) = 1.1 * pitch
#let row-height(pitch) = base-of(pitch) + plain-line * label-size(pitch) + spacing.hair

// In blanks. A punctuation mark takes less room than a letter.
#let marks = ".,:;!?'’‘\"“”()-".clusters()
#let span(cell) = if cell.at("given", default: none) in marks { 0.5 } else { 1 }

#let rules-at(middles, pitch) = curve(stroke: pen.plain, ..for middle in middles {
  (curve.move((middle - 0.42 * pitch, zero)), curve.line((middle + 0.42 * pitch, zero)))
})

#let label-width(label, pitch) = measure(text(size: label-size(pitch), label)).width

// Typst remembers every box that it lays out, so a row's rules are one curve and its labels one line.
// Needs a context.
#let blank-row(row, pitch, space, dir) = {
  let (x, written, middles, labels, letters) = (zero, zero, (), (), ())
  for word in if dir == rtl { row.rev().map(array.rev) } else { row } {
    for cell in word {
      let (width, letter) = (span(cell) * pitch, cell.at("given", default: cell.at("letter", default: none)))
      if letter != none {
        let body = block(width: width, place(center, text(0.64 * pitch, weight: "bold", letter)))
        letters.push(place(dx: x, dy: base-of(pitch) - 0.76 * pitch, body))
      }
      if "under" in cell {
        let (middle, half) = (x + width / 2, label-width(cell.under, pitch) / 2)
        middles.push(middle)
        labels += (h(middle - half - written), cell.under)
        written = middle + half
      }
      x += width
    }
    x += space
  }
  block(width: x - space, height: row-height(pitch), {
    (if dir == rtl { letters.rev() } else { letters }).join()
    if middles != () {
      place(dy: base-of(pitch), rules-at(middles, pitch))
      let line = text(size: label-size(pitch), dir: ltr, labels.sum(default: []))
      place(dy: base-of(pitch) + spacing.hair, block(width: x + pitch, align(left, line)))
    }
  })
}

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

// Without their labels, the lines of all versions are alike, and are wrapped once for them all.
#let unlabelled(lines) = lines.map(line => line.map(word => word.map(cell => if "under" in cell { (:) } else { cell })))

#let lines-height(lines, ..layout) = {
  let (rows, pitch) = wrapped(unlabelled(lines), ..layout)
  rows.map(row => height-of(row, pitch)).sum()
}

// `dir` is the way that the message runs.
#let blank-lines(dir: ltr, ..layout) = {
  let (rows, pitch, space) = wrapped(..layout)
  for row in rows {
    set text(dir: dir)
    let line = if row != () { blank-row(row, pitch, space, dir) }
    block(width: 100%, height: height-of(row, pitch), breakable: false, line)
  }
}
