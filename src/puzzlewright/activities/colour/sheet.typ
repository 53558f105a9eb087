// A mystery picture -> a grid of questions over the crayons and their answers; and the picture.
#import "/export/typst/data.typ": words-of
#import "/export/typst/halving.typ": largest
#import "/export/typst/page.typ": area, key-head, sheet-head
#import "/export/typst/questions.typ": label-for, question-list, question-page
#import "/export/typst/styles.typ": (
  column-width, crayons, faint, key-size, mosaic-side, pen, radii, smallest, spacing, type-size,
  worksheet-sizes, zero,
)
#import "/export/typst/tables.typ": key-table
#import "/export/typst/text.typ": fits, fits-one-line, fitted, has-drawing, natural, say, sizes-up-to

#let words = words-of("colour")

#let colours-in(pupil) = pupil.legend.map(it => it.colour).dedup()
#let asked-in(pupil) = pupil.cells.flatten().dedup()

#let crayon(colour, size) = {
  let (long, thick, tip) = (2.5 * size, 0.85 * size, 0.7 * size)
  let paint = (fill: crayons.at(colour), stroke: pen.thin)
  box(width: long, height: thick, {
    place(top + left, polygon(..paint, (zero, thick / 2), (tip, thick / 7), (tip, 6 / 7 * thick)))
    place(top + left, dx: tip, rect(..paint, width: long - tip, height: thick, radius: spacing.hair))
    for at in (tip + 0.3 * size, long - 0.3 * size) {
      place(top + left, dx: at, line(angle: 90deg, length: thick, stroke: pen.thin))
    }
  })
}

// A line for each crayon, with its answers; in two columns if that saves a line.
#let legend(pupil, size) = {
  let colours = colours-in(pupil)
  let name(colour) = text(size: size, weight: "bold", words.colours.at(colour))
  let named = calc.max(..colours.map(it => measure(name(it)).width)) + spacing.wide
  let (drawn, inset) = (2.5 * size + spacing.usual, 0.35 * size)
  let widest = calc.max(..pupil.legend.map(it => natural(it.answer, size).width)) + 2 * inset + spacing.hair
  let in-columns(count) = {
    let column = (area.width + spacing.apart) / count - spacing.apart
    let room = column - drawn - named
    let tile(typed) = {
      let width = calc.min(natural(typed, size).width + spacing.hair, room - 2 * inset - spacing.near)
      let body = align(center, fitted(typed, size, width))
      box(inset: spacing.hair, box(stroke: pen.hair + faint, radius: radii.tile, inset: (x: inset, y: spacing.hair), body))
    }
    let lines = colours.map(colour => {
      let tiles = pupil.legend.filter(it => it.colour == colour).map(it => tile(it.answer))
      grid(columns: (drawn, named, room), align: horizon, crayon(colour, size), name(colour), tiles.join(h(spacing.tight, weak: true)))
    })
    grid(
      columns: (column,) * count,
      column-gutter: spacing.apart,
      inset: (y: spacing.tight),
      align: horizon,
      stroke: (y: pen.hair + faint),
      ..lines.map(grid.cell.with(breakable: false)),
    )
  }
  let counts = if 2 * (drawn + named + widest + spacing.apart) < area.width { (1, 2) } else { (1,) }
  let ways = counts.map(in-columns).map(body => (body: body, height: measure(body, width: area.width).height))
  if ways.last().height < ways.first().height - 1.5 * size { ways.last() } else { ways.first() }
}

// A sum on one line, or on two that part at its equals sign; or none if it fits neither way.
#let tidy(typed, size, room) = {
  if fits-one-line(typed, size, room, room) { return say(typed, size) }
  if not typed.contains("=") { return none }
  let parted = { show " = ": linebreak() + "= "; say(typed, size) }
  let taken = measure(parted)
  if calc.max(taken.width, taken.height) < room { parted }
}

// Questions -> what stands in their squares, all at one size; or none if they do not fit.
// Where they cannot all be tidy, a few may be split anywhere, so that the rest are larger.
#let in-squares(asked, square) = {
  if asked.any(has-drawing) { return none }
  let sizes = sizes-up-to(calc.min(type-size.larger, 0.36 * square))
  let within = 0.84 * square
  let size = sizes.find(size => size >= type-size.note and asked.all(it => tidy(it, size, within) != none))
  if size != none { return asked.map(it => (it, block(width: square, tidy(it, size, within)))).to-dict() }
  let room(size) = if size > type-size.note { 0.8 * square } else { square - spacing.close }
  let fit(it, size, breaks) = fits(it, size, room(size), room(size), breaks: breaks)
  // What takes much more than two lines is better read from a list.
  let all-fit(size) = asked.all(it => natural(it, size).width < 2.1 * room(size) and fit(it, size, "spaces"))
  let size = sizes.find(size => 3 * asked.filter(it => fit(it, size, "words")).len() >= 2 * asked.len() and all-fit(size))
  let size = if size == none { sizes.find(all-fit) } else { size }
  if size == none { return none }
  let set-one(it) = say(it, size, breaks: if fit(it, size, "words") { "words" } else { "spaces" })
  asked.map(it => (it, block(width: room(size), set-one(it)))).to-dict()
}

#let by-number(asked, square) = {
  let label(index, size) = text(size: size, label-for(index + 1))
  let sizes = sizes-up-to(0.33 * square)
  let size = sizes.find(size => measure(label(asked.len() - 1, size)).width < square - spacing.near)
  asked.enumerate().map(((index, it)) => (it, box(label(index, if size == none { smallest } else { size })))).to-dict()
}

// The grid runs from the left in every language, as the picture is drawn.
#let mosaic(rows, side, body, fill: none, stroke: pen.thin) = align(center, block(stroke: pen.firm, breakable: false, {
  set text(dir: ltr)
  let squares = (side / rows.len(),) * rows.len()
  grid(columns: squares, rows: squares, align: center + horizon, stroke: stroke, fill: fill, ..rows.flatten().map(body))
}))

#let pupil(part) = {
  let (pupil, gap) = (part.pupil, spacing.section)
  let (asked, count) = (asked-in(pupil), pupil.cells.len())
  let entries = asked.enumerate(start: 1)
  let heads = (words.instructions, words.listed).map(it => sheet-head(part, it))
  let left(head) = area.height - measure(head).height - gap - spacing.hair
  // Large print needs squares that hold its numbers.
  let numbers = count * (measure(text(size: smallest, label-for(asked.len()))).width + spacing.near)
  let sizes = worksheet-sizes.filter(size => size <= type-size.large)
  // The grid's side and the legend under it, which is as large as leaves the grid most of the page.
  let plan(head) = {
    let found = largest(sizes.slice(0, -1), size => left(head) - legend(pupil, size).height > 0.96 * area.width)
    let under = legend(pupil, if found == none { sizes.last() } else { found })
    let side = left(head) - under.height
    let is-apart = side < calc.max(mosaic-side.least, numbers)
    (calc.min(area.width, if is-apart { left(head) } else { side }), under, is-apart)
  }
  let (side, under, is-apart) = plan(heads.first())
  let squares = in-squares(asked, side / count)
  let sheet(head, side, squares) = head + mosaic(pupil.cells, side, it => squares.at(it)) + v(gap, weak: true)
  let kept(under) = block(breakable: under.height > area.height, under.body)
  if squares != none { return sheet(heads.first(), side, squares) + kept(under) }

  let head = heads.last()
  let listed = question-list(entries, type-size.subhead)
  let small = legend(pupil, sizes.at(-calc.min(2, sizes.len())))
  let side = left(head) - small.height - gap - measure(listed, width: area.width).height
  if side > calc.max(mosaic-side.shared, numbers) {
    let side = calc.min(side, area.width)
    return sheet(head, side, by-number(asked, side / count)) + small.body + v(gap) + listed
  }
  let (side, under, is-apart) = plan(head)
  sheet(head, side, by-number(asked, side / count))
  kept(under)
  if is-apart { v(gap) + listed } else { pagebreak() + question-page(entries) }
}

// Each square has its crayon's number, for a key that is printed in grey.
#let finished(part, side) = {
  let (picture, colours) = (part.key.picture, colours-in(part.pupil))
  let number(colour) = text(
    size: key-size.least,
    fill: if colour in ("black", "brown", "purple") { white } else { black },
    str(colours.position(it => it == colour) + 1),
  )
  let names = colours.enumerate(start: 1).map(((number, it)) => (str(number), crayon(it, key-size.note), words.colours.at(it)))
  grid(
    columns: (side, auto),
    column-gutter: spacing.wide,
    align: horizon,
    mosaic(picture, side, number, fill: (x, y) => crayons.at(picture.at(y).at(x)), stroke: pen.hair + faint),
    grid(columns: 3, gutter: spacing.near, align: horizon, ..names.flatten()),
  )
}

#let least-side(part) = part.key.picture.len() * 1.3 * key-size.least

#let key(part) = {
  let head = key-head(part, words.key-remark)
  let colours = part.pupil.cells.flatten().zip(part.key.picture.flatten()).to-dict()
  let answers = part.questions.map(it => (it.question, it.answer)).to-dict()
  let columns = (
    (words.number, column-width.narrow), (words.question, 0.6), (words.answer, 0.4), (words.crayon, column-width.long),
  )
  let table = key-table(columns, asked-in(part.pupil).enumerate(start: 1).map(((number, it)) => {
    (str(number), (typed: it), (typed: answers.at(it), weight: "bold"), words.colours.at(colours.at(it)))
  }))
  // The picture gives up some room if that keeps the key to one page.
  let left = area.height - measure(head + table, width: area.width).height - spacing.apart
  head
  finished(part, if left < least-side(part) { mosaic-side.key } else { calc.min(left, mosaic-side.key) })
  v(spacing.section)
  table
}

#let brief(part) = finished(part, least-side(part))
