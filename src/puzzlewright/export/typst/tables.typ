// Rows -> tables that run on to further pages.
// A column is (label, width), its width a length or a share of what the lengths leave.
// A cell is content, or (typed: text, weight: ..) for a teacher's text, which is fitted.
#import "data.typ": sheet-direction
#import "page.typ": area
#import "styles.typ": endless, faint, pen, spacing, tint, type-size, zero
#import "text.typ": fits-one-line, fitted

#let cell-inset = spacing.near

#let widths(columns, width) = {
  let given = columns.map(column => column.last())
  let left = width - given.filter(it => type(it) == length).sum(default: zero)
  given.map(it => if type(it) == length { it } else { it * left })
}

#let weight-of(cell) = cell.at("weight", default: "regular")

#let ruled-table(columns, rows, size, air, width: area.width) = {
  let widths = widths(columns, width)
  let draw((cell, width)) = if type(cell) != dictionary { cell } else {
    fitted(cell.typed, size, width - 2 * cell-inset, weight: weight-of(cell))
  }
  set text(size: size)
  set table.cell(breakable: false)
  table(
    columns: widths,
    inset: (x: cell-inset, y: air),
    // Under its heading, whichever way a cell's own text runs.
    align: horizon + if sheet-direction == rtl { right } else { left },
    stroke: (_, y) => (bottom: if y == 0 { pen.plain } else { pen.hair + faint }),
    fill: (_, y) => if y == 0 { tint },
    table.header(..columns.map(column => text(size: type-size.small, weight: "bold", column.first()))),
    ..rows.map(row => row.zip(widths).map(draw)).flatten(),
  )
}

// Large type for a few short rows; two tables side by side for many.
#let key-table(columns, rows) = {
  let unwrapped(size, width) = rows.all(row => row.zip(widths(columns, width)).all(((cell, room)) => {
    if type(cell) != dictionary { return true }
    fits-one-line(cell.typed, size, room - 2 * cell-inset, endless, weight: weight-of(cell))
  }))
  let half = (area.width - spacing.section) / 2
  if rows.len() <= 14 and unwrapped(type-size.subhead, area.width) {
    ruled-table(columns, rows, type-size.subhead, spacing.near)
  } else if rows.len() > 20 and unwrapped(type-size.note, half) {
    let halves = rows.chunks(calc.ceil(rows.len() / 2))
    let tables = halves.map(rows => ruled-table(columns, rows, type-size.note, spacing.tight, width: half))
    grid(columns: 2, column-gutter: spacing.section, ..tables)
  } else { ruled-table(columns, rows, type-size.note, spacing.close) }
}
