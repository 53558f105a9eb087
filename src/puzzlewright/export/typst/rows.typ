// Rows of questions -> pages that they fill, with the spare height shared out as room to work.
#import "drawn.typ": usual-unit
#import "halving.typ": largest
#import "page.typ": area
#import "styles.typ": smallest, spacing, tint, type-size, worksheet-sizes, zero
#import "text.typ": drawn-width, has-drawing, natural

// A diagram's words can go above it, so they are allowed to wrap sooner.
#let widest(texts, size) = calc.max(zero, ..texts.map(typed => {
  let line = natural(typed, size).width
  if has-drawing(typed) { calc.max(drawn-width(typed, usual-unit(size)), calc.min(line, 10 * size)) } else { line }
}))

// As many columns as keep each text on one line, and no more than level the rows.
#let columns-for(count, width, most, gutter: spacing.section) = {
  let columns = calc.clamp(calc.floor((area.width + gutter) / (width + gutter)), 1, most)
  calc.ceil(count / calc.ceil(count / columns))
}

#let disc-width(size) = calc.max(1.55 * size, 1.8 * smallest)

// A question's number, or the letter of a choice.
#let disc(label, size, fill: tint, stroke: none) = box(
  width: disc-width(size), height: disc-width(size), radius: 2 * size, fill: fill, stroke: stroke,
  align(center + horizon, text(size: calc.max(smallest, 0.78 * size), weight: "bold", label)),
)

// The sizes at which a sheet of questions is tried.
#let question-sizes = worksheet-sizes.filter(size => size >= type-size.body)

#let height-of(body) = measure(body, width: area.width).height

// A row is (height:, stretch:, draw:): its least height, how many shares of air it takes, and what
// draws it at a given height. `first` is the height that the first page's head takes.
#let page-count(rows, first, air) = {
  let (pages, used) = (1, first)
  for row in rows {
    let height = row.height + row.stretch * air
    if used + height > area.height - spacing.hair { (pages, used) = (pages + 1, zero) }
    used += height
  }
  pages
}

// The rows on as few pages as give each the `least` air, and then with as much as those pages hold.
#let spread(head, rows, least, most) = {
  let first = height-of(head)
  let pages = page-count(rows, first, least)
  let (low, high) = (least, most)
  for _ in range(12) {
    let air = (low + high) / 2
    let overflows = rows.any(row => row.height + row.stretch * air > area.height - spacing.hair)
    if overflows or page-count(rows, first, air) > pages { high = air } else { low = air }
  }
  head
  for row in rows { (row.draw)(row.height + row.stretch * low) }
}

// Of the layouts that `at` gives for these sizes, the first that takes the fewest pages.
// A layout is (head:, rows:, air:, fits:), where `air` is the least that a pencil needs.
#let fewest-pages(sizes, at) = {
  let pages(layout) = page-count(layout.rows, height-of(layout.head), layout.air)
  let is-brief(layout) = layout.fits and (pages(layout) == 1 or pages(layout) <= pages(at(sizes.last())))
  let size = largest(sizes.slice(0, -1), size => is-brief(at(size)))
  at(if size == none { sizes.last() } else { size })
}
