// Rows -> tables that run on to further pages.
// A column is (label, width), its width a length or a share of what the lengths leave.
// A cell is content, or (typed: text, weight: ..) for a teacher's text, which is fitted.
#import "page.typ": area, faint, tint
#import "text.typ": endless, fits-one-line, fitted

#let inset = 5pt

#let widths(columns, width) = {
  let given = columns.map(column => column.last())
  let left = width - given.filter(it => type(it) == length).sum(default: 0pt)
  given.map(it => if type(it) == length { it } else { it * left })
}

#let weight-of(cell) = cell.at("weight", default: "regular")

#let ruled-table(columns, rows, size, air, width: area.width) = {
  let widths = widths(columns, width)
  let draw((cell, width)) = if type(cell) != dictionary { cell } else {
    fitted(cell.typed, size, width - 2 * inset, weight: weight-of(cell))
  }
  set text(size: size)
  set table.cell(breakable: false)
  table(
    columns: widths,
    inset: (x: inset, y: air),
    align: horizon + left,
    stroke: (_, y) => (bottom: if y == 0 { 0.9pt } else { 0.4pt + faint }),
    fill: (_, y) => if y == 0 { tint },
    table.header(..columns.map(column => text(size: 9pt, weight: "bold", column.first()))),
    ..rows.map(row => row.zip(widths).map(draw)).flatten(),
  )
}

// Large type for a few short rows; two tables side by side for many.
#let key-table(columns, rows) = {
  let unwrapped(size, width) = rows.all(row => row.zip(widths(columns, width)).all(((cell, room)) => {
    if type(cell) != dictionary { return true }
    fits-one-line(cell.typed, size, room - 2 * inset, endless, weight: weight-of(cell))
  }))
  let half = (area.width - 16pt) / 2
  if rows.len() <= 14 and unwrapped(12pt, area.width) {
    ruled-table(columns, rows, 12pt, 5pt)
  } else if rows.len() > 20 and unwrapped(10pt, half) {
    let halves = rows.chunks(calc.ceil(rows.len() / 2))
    let tables = halves.map(rows => ruled-table(columns, rows, 10pt, 2.5pt, width: half))
    grid(columns: 2, column-gutter: 16pt, ..tables)
  } else { ruled-table(columns, rows, 10pt, 3pt) }
}
