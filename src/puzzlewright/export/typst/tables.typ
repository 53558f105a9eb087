// Rows -> tables that run on to further pages.
// A column is (label, width), its width a length or a share of what the lengths leave.
// A cell is content, or (typed: text, weight: ..) for a teacher's text, which is fitted.
#import "data.typ": sheet-direction
#import "page.typ": area
#import "styles.typ": column-width, endless, faint, key-size, pen, spacing, tint, tolerance, type-size, zero
#import "text.typ": drawn-width, fits-one-line, fitted, has-drawing

#let cell-inset = spacing.near

// A column with a length is widened to hold the sheet's own words, and one with a share to hold
// its diagrams, at the others' cost.
#let widths(columns, rows, size, width) = {
  let given = columns.enumerate().map(((index, column)) => {
    if type(column.last()) != length { return column.last() }
    let own = rows.map(row => row.at(index)).filter(cell => type(cell) == str and cell.len() > 3)
    calc.max(column.last(), ..own.dedup().map(it => measure(text(size: size, it)).width + 2 * cell-inset + tolerance))
  })
  let left = width - given.filter(it => type(it) == length).sum(default: zero)
  let needs = range(given.len()).map(index => {
    let typed = rows.map(row => row.at(index)).filter(cell => type(cell) == dictionary).map(cell => cell.typed)
    let drawn = typed.filter(has-drawing).map(it => drawn-width(it, key-size.least) + 3 * cell-inset)
    calc.max(column-width.medium, ..drawn)
  })
  let shares = given.zip(needs).filter(((it, _)) => type(it) != length)
  if shares.all(((share, need)) => need == column-width.medium or share * left >= need) {
    return given.map(it => if type(it) == length { it } else { it * left })
  }
  let spare = left - shares.map(array.last).sum()
  given.zip(needs).map(((it, need)) => if type(it) == length { it } else { need + it * spare })
}

#let weight-of(cell) = cell.at("weight", default: "regular")

#let ruled-table(columns, rows, size, air, width: area.width, is-key: false) = {
  let widths = widths(columns, rows, size, width)
  let draw((cell, width)) = if type(cell) != dictionary { cell } else {
    fitted(cell.typed, size, width - 2 * cell-inset, weight: weight-of(cell), is-key: is-key)
  }
  let head-size = if is-key { key-size.small } else { type-size.small }
  set text(size: size)
  set table.cell(breakable: false)
  table(
    columns: widths,
    inset: (x: cell-inset, y: air),
    // Under its heading, whichever way a cell's own text runs.
    align: horizon + if sheet-direction == rtl { right } else { left },
    stroke: (_, y) => (bottom: if y == 0 { pen.plain } else { pen.hair + faint }),
    fill: (_, y) => if y == 0 { tint },
    table.header(..columns.map(column => text(size: head-size, weight: "bold", column.first()))),
    ..rows.map(row => row.zip(widths).map(draw)).flatten(),
  )
}

// Large type for a few short rows; two tables side by side for many.
#let key-table(columns, rows) = {
  let unwrapped(size, width) = {
    let rooms = widths(columns, rows, size, width)
    rows.all(row => row.zip(rooms).all(((cell, room)) => {
      if type(cell) != dictionary { return true }
      fits-one-line(cell.typed, size, room - 2 * cell-inset, endless, weight: weight-of(cell))
    }))
  }
  let ruled-table = ruled-table.with(is-key: true)
  let is-tall = rows.flatten().any(cell => type(cell) == dictionary and has-drawing(cell.typed))
  let half = (area.width - spacing.section) / 2
  if rows.len() <= if is-tall { 7 } else { 14 } and unwrapped(key-size.subhead, area.width) {
    ruled-table(columns, rows, key-size.subhead, spacing.near)
  } else if (is-tall or rows.len() > 20) and unwrapped(key-size.note, half) {
    let halves = rows.chunks(calc.ceil(rows.len() / 2))
    let tables = halves.map(rows => ruled-table(columns, rows, key-size.note, spacing.tight, width: half))
    grid(columns: 2, column-gutter: spacing.section, ..tables)
  } else { ruled-table(columns, rows, key-size.note, spacing.close) }
}
