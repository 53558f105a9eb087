// A maze and its plan -> the boxes on the page.
#import "/export/typst/data.typ": words-of
#import "/export/typst/page.typ": badge
#import "/export/typst/questions.typ": label-for
#import "/export/typst/styles.typ": deep-tint, faint, pen, quiet, smallest, spacing, tint, type-size, zero
#import "/export/typst/text.typ": advise, fitted, misfit
#import "boxes.typ": centre, corner, places

#let words = words-of("maze")

#let remedy = advise("fewer-boxes")

// A box's outline, or the part of it above `band`.
#let outline(shape, band: none, ..style) = {
  let (wide, high, cap) = shape
  place(if cap == zero {
    let radius = if band == none { 0.07 * wide } else { (top: 0.07 * wide) }
    rect(width: wide, height: if band == none { high } else { band }, radius: radius, ..style)
  } else {
    let lower = if band != none { ((wide, band), (zero, band)) } else {
      ((wide, high - cap), (wide / 2, high), (zero, high - cap))
    }
    polygon((zero, cap), (wide / 2, zero), (wide, cap), ..lower, ..style)
  })
}

#let plain-sign(label) = text(size: smallest, weight: "bold", label)
#let holds-sign(label, shape) = measure(plain-sign(label)).width < shape.wide - pen.heavy

#let sign(label, shape, depth) = {
  let (width, height) = measure(badge(label, size: type-size.note))
  let room = places(shape, depth).map(it => calc.min(0.94 * it.width / width, it.height / height))
  let size = type-size.note * calc.max(..room)
  if size >= smallest { badge(label, size: calc.min(size, type-size.larger)) } else {
    if holds-sign(label, shape) { plain-sign(label) } else { misfit(label, remedy: remedy) }
  }
}

// On the key, `shade` says whether the box is "on" the path or "off" it.
#let frame(shape, divide, shade, is-end: false, banded: true) = {
  let ink = if shade == "off" { faint } else { black }
  let thickness = if is-end { 0.025 * shape.wide + pen.plain } else {
    if shade == "on" { pen.heavy } else { pen.plain }
  }
  outline(shape, fill: if shade == "on" { deep-tint } else { white })
  if shade == none and banded { outline(shape, band: divide, fill: tint) }
  place(dy: divide, line(length: shape.wide, stroke: pen.thin + ink))
  outline(shape, stroke: (paint: ink, thickness: thickness, join: "round"))
}

// Doors show that squares do not touch at their corners. Each line of them is one stripe,
// which the boxes then cover. It runs on half way to any box that is in another part.
#let doors(maze, shape, part) = {
  let (door, last) = (0.2 * shape.wide, maze.boxes.len() - 1)
  let ends(all) = (calc.max(0, all.first() - 0.5), calc.min(last, all.last() + 0.5))
  let stripes = part.rows.map(row => ends(part.columns).map(column => (row, column)))
  stripes += part.columns.map(column => ends(part.rows).map(row => (row, column)))
  for stroke in (door + 2 * pen.plain + black, door + white) {
    for (from, to) in stripes {
      place(line(start: centre(maze.grid, shape, from), end: centre(maze.grid, shape, to), stroke: stroke))
    }
  }
}

#let is-in(part, (row, column)) = row in part.rows and column in part.columns

// The key's line along the path, which also stops half way to another part.
#let trail(maze, shape, part, path) = for step in path.windows(2) {
  let ends = step.map(spot => centre(maze.grid, shape, spot))
  let middle = ends.first().zip(ends.last()).map(((one, other)) => (one + other) / 2)
  let (start, end) = step.zip(ends).map(((spot, point)) => if is-in(part, spot) { point } else { middle })
  if start != end { place(line(start: start, end: end, stroke: 0.3 * shape.wide)) }
}

// Boxes are drawn row by row, so the order of the text tells nothing. `path` is for the key.
// An answer leads in, in bold on the tinted band; a question leads on, beneath it.
// Frames and texts are separate blocks, which Typst lays out once however often they recur.
#let boxes-of(maze, shape, plan, part, path) = {
  let (divide, answer, question) = plan
  let slot(part, shade, body) = block(width: shape.wide, height: part.height, {
    align(center + horizon, if shade == "off" { text(fill: quiet, body) } else { body })
  })
  let typed(item, size, part, weight) = {
    fitted(item, size, part.width, height: part.height, remedy: remedy, weight: weight)
  }
  if path != none { trail(maze, shape, part, path) } else if maze.grid == "square" { doors(maze, shape, part) }
  for row in part.rows {
    for column in part.columns {
      let box = maze.boxes.at(row).at(column)
      let (x, y) = corner(maze.grid, shape, (row, column))
      let shade = if path != none { if (row, column) in path { "on" } else { "off" } }
      let is-end = box.answer == none or box.question == none
      let upper = if box.answer == none { sign(words.start, shape, divide) } else {
        typed(box.answer, answer.outsize.at(box.answer, default: answer.size), answer, "bold")
      }
      let lower = if box.question == none {
        sign(words.finish, shape, shape.high - divide)
      } else if plan.numbered {
        text(size: question.size, label-for(box.number))
      } else { typed(box.question, question.size, question, "regular") }
      let drawn = frame(shape, divide, shade, is-end: is-end, banded: box.answer != none)
      place(dx: x, dy: y, block(width: shape.wide, height: shape.high, drawn))
      place(dx: x, dy: y + divide - answer.pad - answer.height, slot(answer, shade, upper))
      place(dx: x, dy: y + divide + question.pad, slot(question, shade, lower))
    }
  }
}

#let draw-maze(maze, shape, plan, part, path: none) = block(width: shape.width, height: shape.height, {
  let (dx, dy) = (-part.columns.first() * shape.across, -part.rows.first() * shape.down)
  place(dx: dx, dy: dy, block(width: shape.width, height: shape.height, boxes-of(maze, shape, plan, part, path)))
})

// A small picture of the parts, with this one filled in.
#let locator(parts, index) = block(inset: (bottom: spacing.wide), {
  set text(dir: ltr)
  let cell(place) = rect(
    width: type-size.lead, height: type-size.lead, stroke: pen.plain, fill: if place == index { black },
  )
  grid(columns: 2, ..range(parts.len()).map(cell))
})
