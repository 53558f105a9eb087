// Words of blanks -> lines that wrap between words. A cell is a blank, (under:, letter:), with its
// label beneath and the key's letter or none; or a character that is printed, (given:).
#import "page.typ": quiet

#let narrowest = 19pt

#let blank-cell(cell, pitch) = {
  let (room, label) = (1.15 * pitch, calc.max(8pt, 0.33 * pitch))
  let letter(body) = block(height: room, align(bottom, text(0.68 * pitch, weight: "bold", body)))
  set align(center)
  if "given" in cell {
    block(inset: (x: 0.06 * pitch), letter(cell.given))
  } else {
    block(width: pitch, {
      letter(cell.letter)
      line(length: 0.84 * pitch, stroke: 0.9pt)
      v(1.5pt)
      block(text(size: label, cell.under))
    })
  }
}

// Blanks narrow a little to keep the longest word whole; a longer word goes on to the next line.
#let blank-lines(lines, width, pitch) = {
  let longest = calc.max(1, ..lines.map(line => line.map(word => word.len())).flatten())
  let pitch = calc.max(narrowest, calc.min(width / (longest + 0.01), pitch))
  let space = 0.7 * pitch
  for line in lines {
    let (rows, used) = (((),), 0pt)
    for word in line.map(word => word.chunks(calc.floor(width / pitch))).sum(default: ()) {
      let body = stack(dir: ltr, ..word.map(cell => blank-cell(cell, pitch)))
      let needed = measure(body).width
      if used > 0pt and used + needed > width { (rows, used) = (rows + ((),), 0pt) }
      rows.last().push(body)
      used += needed + space
    }
    for row in rows {
      block(breakable: false, align(top, stack(dir: ltr, spacing: space, ..row)))
    }
  }
}
