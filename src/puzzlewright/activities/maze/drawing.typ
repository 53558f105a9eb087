// A maze and its plan -> the boxes on the page.
#import "/print/data.typ": phrase, words-of
#import "/print/page.typ": badge, faint, quiet, tint
#import "/print/text.typ": fitted, smallest
#import "boxes.typ": centre, corner, places

#let words = words-of("maze")

#let hint = "Shorten it, or use fewer questions so that the boxes are larger."

// A box's outline, or the part of it above `band`.
#let outline(shape, band: none, ..style) = {
  let (wide, high, cap) = shape
  place(if cap == 0pt {
    let radius = if band == none { 0.07 * wide } else { (top: 0.07 * wide) }
    rect(width: wide, height: if band == none { high } else { band }, radius: radius, ..style)
  } else {
    let lower = if band != none { ((wide, band), (0pt, band)) } else {
      ((wide, high - cap), (wide / 2, high), (0pt, high - cap))
    }
    polygon((0pt, cap), (wide / 2, 0pt), (wide, cap), ..lower, ..style)
  })
}

#let sign(label, shape, depth) = {
  let (width, height) = measure(badge(label, size: 10pt))
  let room = places(shape, depth).map(it => calc.min(0.94 * it.width / width, it.height / height))
  let size = 10pt * calc.max(..room)
  if size >= smallest { badge(label, size: calc.min(size, 17pt)) } else {
    text(size: smallest, weight: "bold", label)
  }
}

// An answer leads in, in bold on the tinted band; a question leads on, beneath it.
// On the key, `shade` says whether the box is "on" the path or "off" it.
#let draw-box(box, shape, plan, shade) = {
  let (divide, answer, question) = plan
  let slot(top, part, body) = place(dy: top, block(
    width: shape.wide,
    height: part.height,
    align(center + horizon, body),
  ))
  let typed(item, size, part, ..weight) = {
    fitted(item, size, part.width, height: part.height, hint: hint, ..weight)
  }
  let is-end = box.answer == none or box.question == none
  let ink = if shade == "off" { faint } else { black }
  set text(fill: quiet) if shade == "off"
  outline(shape, fill: if shade == "on" { luma(212) } else { white })
  if shade == none and box.answer != none { outline(shape, band: divide, fill: tint) }
  place(dy: divide, line(length: shape.wide, stroke: 0.5pt + ink))
  let thickness = if is-end { 0.025 * shape.wide + 1pt } else if shade == "on" { 2pt } else { 1pt }
  outline(shape, stroke: (paint: ink, thickness: thickness, join: "round"))
  slot(divide - answer.pad - answer.height, answer, if box.answer == none {
    sign(words.start, shape, divide)
  } else {
    typed(box.answer, answer.outsize.at(box.answer, default: answer.size), answer, weight: "bold")
  })
  slot(divide + question.pad, question, if box.question == none {
    sign(words.finish, shape, shape.high - divide)
  } else if plan.numbered {
    text(size: question.size, phrase(words.box-question, number: box.number))
  } else { typed(box.question, question.size, question) })
}

// Boxes are drawn row by row, so the order of the text tells nothing. `path` is for the key.
#let draw-maze(maze, shape, plan, path: none) = block(width: shape.width, height: shape.height, {
  let link((from, to), stroke) = place(line(
    start: centre(maze, shape, from),
    end: centre(maze, shape, to),
    stroke: stroke,
  ))
  let door = 0.2 * shape.wide
  if path != none {
    for pair in path.windows(2) { link(pair, 1.5 * door + black) }
  } else if maze.grid == "square" {
    // Doors show that squares do not touch at their corners. Hexagons need no such help.
    let count = maze.boxes.len()
    for (line, step) in range(count).map(line => range(count - 1).map(step => (line, step))).sum() {
      for pair in (((line, step), (line, step + 1)), ((step, line), (step + 1, line))) {
        link(pair, door + 2pt + black) + link(pair, door + white)
      }
    }
  }
  for (row, boxes) in maze.boxes.enumerate() {
    for (column, box) in boxes.enumerate() {
      let (x, y) = corner(maze, shape, (row, column))
      let shade = if path != none { if (row, column) in path { "on" } else { "off" } }
      let drawn = draw-box(box, shape, plan, shade)
      place(dx: x, dy: y, block(width: shape.wide, height: shape.high, drawn))
    }
  }
})
