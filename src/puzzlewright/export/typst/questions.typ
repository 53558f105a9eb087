// Questions that are too large for their places -> a list of them by number, with room to answer.
#import "data.typ": phrase, words
#import "drawn.typ": usual-unit
#import "page.typ": area, subheading, write-on
#import "styles.typ": column-width, faint, grown, pen, spacing, type-size, worksheet-sizes, zero
#import "tables.typ": ruled-table
#import "text.typ": drawn-width, fitted, has-drawing, natural

#let label-for(number) = phrase(words.box-question, number: number)

// Diagrams stand abreast, as many as there is room for.
#let abreast(entries, size, air) = {
  let (inset, unit) = (spacing.usual, usual-unit(size))
  let needed = calc.max(..entries.map(((_, typed)) => {
    calc.max(drawn-width(typed, unit), calc.min(natural(typed, size).width, 11 * size), 6 * size)
  }))
  let most = calc.max(1, calc.floor(area.width / (needed + 2 * inset + spacing.hair)))
  let columns = calc.ceil(entries.len() / calc.ceil(entries.len() / most))
  let width = area.width / columns
  let label((number, _)) = write-on(text(size: size, weight: "bold", label-for(number)))
  for row in entries.chunks(columns) {
    block(breakable: false, grid(
      columns: (width,) * row.len(),
      inset: (x: inset, y: spacing.tight + air / 2),
      align: horizon,
      stroke: (_, y) => (x: pen.hair + faint, (if y == 0 { "top" } else { "bottom" }): pen.hair + faint),
      ..row.map(label),
      ..row.map(((_, typed)) => align(center, fitted(typed, size, width - 2 * inset))),
    ))
  }
}

#let in-a-table(entries, size, air) = {
  let columns = ((words.number, grown(column-width.short)), (words.question, 1), (words.answer, column-width.wide))
  let rows = entries.map(((number, typed)) => (text(weight: "bold", label-for(number)), (typed: typed), none))
  ruled-table(columns, rows, size, air)
}

// An entry is a number and its question.
#let question-list(entries, size, air: spacing.tight) = {
  let layout = if entries.any(((_, typed)) => has-drawing(typed)) { abreast } else { in-a-table }
  subheading(words.questions) + layout(entries, size, air)
}

// The list as large as fills a page of its own, or else on as many as it takes. Needs a context.
#let question-page(entries) = {
  let spare(size) = area.height - spacing.hair - measure(question-list(entries, size), width: area.width).height
  let most = if entries.any(((_, typed)) => has-drawing(typed)) { type-size.headline } else { type-size.large }
  let size = worksheet-sizes.filter(size => size <= most).find(size => spare(size) > zero)
  if size == none { return question-list(entries, type-size.body, air: spacing.near) }
  let air = calc.min(spacing.section, spare(size) / (2 * entries.len() + 2))
  question-list(entries, size, air: spacing.tight + air)
}
