// A maze -> its worksheet, with a list of any questions too long for the boxes; and its key.
#import "/export/typst/data.typ": phrase, sheet-direction, words-in, words-of
#import "/export/typst/page.typ": area, key-head, sheet-head
#import "/export/typst/questions.typ": label-for, question-list, question-page
#import "/export/typst/styles.typ": (
  between, column-width, faint, key-size, pen, smallest, spacing, type-size, zero,
)
#import "/export/typst/tables.typ": ruled-table
#import "/export/typst/text.typ": drawn-width, has-drawing, has-script, inline, natural, needs-room
#import "boxes.typ": geometry, plan
#import "drawing.typ": draw-maze, holds-sign, locator

#let words = words-of("maze")

// Room for the heavy outlines of Start and Finish.
#let edge = pen.heavy

#let numbered-questions(maze) = {
  let asked = maze.boxes.flatten().filter(box => box.question != none)
  asked.map(box => (box.number, box.question)).dedup().sorted()
}

// The head, the boxes, and the list of questions if it is `below` them.
#let arrange(part) = {
  let maze = part.pupil
  let under(remark, below: none, parts: (1, 1)) = {
    let length = phrase(words.length, boxes: maze.path_length)
    let joining = if parts != (1, 1) { (phrase(words.parts, parts: parts.product()),) }
    let head = sheet-head(part, (..joining, words.at(maze.grid), ..remark, length, words.stuck).join(" "))
    let beside = below + if joining != none { locator(range(parts.product()), 0) }
    let height = area.height - measure(head + beside, width: area.width).height - 2 * edge
    if below != none and height < area.height / 3 { return none }
    let shape = geometry(maze, area.width - 2 * edge, height, parts: parts)
    (head: head, shape: shape, plan: plan(maze, shape, numbered: remark != ()), below: below)
  }
  let holds((shape, plan)) = plan.score > zero and (words.start, words.finish).all(it => holds-sign(it, shape))
  let usual = under(())
  if not usual.plan.numbered and holds(usual) { return usual }
  let apart = under((words.numbered,))
  // Answers cannot go in a list, so for diagrams and large print the maze itself takes more pages.
  if not holds(apart) and needs-room(maze.boxes.flatten().map(box => box.answer)) {
    for parts in ((1, 2), (2, 2)) {
      apart = under((), parts: parts)
      if apart.plan.numbered { apart = under((words.numbered-after,), parts: parts) }
      if holds(apart) { break }
    }
    return apart
  }
  // Laying out is slow, so a list is not tried if its texts alone would cover half the page.
  let questions = numbered-questions(maze)
  let hopeful(size) = area.height / 2 > questions.map(((_, typed)) => {
    let (width, height) = natural(typed, size)
    height * if has-drawing(typed) { drawn-width(typed, smallest) / area.width } else { calc.ceil(width / area.width) }
  }).sum()
  for size in (type-size.lead, type-size.body).filter(hopeful) {
    let below = block(inset: (top: spacing.wide), question-list(questions, size))
    let shared = under((words.numbered-below,), below: below)
    let wanted = between(smallest, apart.plan.score, type-size.lead)
    if shared != none and shared.plan.score >= wanted { return shared }
  }
  apart
}

// Each part of the maze, on a page of its own.
#let in-parts(head, maze, shape, plan, path: none) = for (index, part) in shape.parts.enumerate() {
  if index > 0 { pagebreak() }
  head
  if shape.parts.len() > 1 { locator(shape.parts, index) }
  pad(x: edge, top: edge, align(left, draw-maze(maze, shape, plan, part, path: path)))
}

#let pupil(part) = {
  let (head, shape, plan, below) = arrange(part)
  in-parts(head, part.pupil, shape, plan)
  if below != none { below } else if plan.numbered { pagebreak() + question-page(numbered-questions(part.pupil)) }
}

#let answers-in-order(maze, key, numbered) = {
  let causes = words-in("slips")
  let box((row, column)) = maze.boxes.at(row).at(column)
  let rows = key.path.windows(2).enumerate().map(((index, (from, to))) => {
    let traps = key.traps.filter(trap => trap.beside == from).map(trap => {
      inline(box(trap.box).answer, weight: "bold")
      ": " + causes.at(trap.rule, default: trap.rule)
    })
    let step = str(index + 1) + if numbered { " (" + label-for(box(from).number) + ")" }
    (step, (typed: box(from).question), (typed: box(to).answer, weight: "bold"), traps.join("; "))
  })
  let (first, asked) = if numbered { (column-width.medium, 0.42) } else { (column-width.short, 0.27) }
  let columns = (
    (words.step, first),
    (words.question, asked),
    (words.answer, 0.2),
    (words.traps, 0.8 - asked),
  )
  ruled-table(columns, rows, key-size.small, spacing.tight, is-key: true)
}

// The pupil's maze, reduced to share a page with the answers if its type stays large enough.
#let key(part) = {
  let (maze, key) = (part.pupil, part.key)
  let (shape, plan) = arrange(part)
  let head = key-head(part, phrase(words.key-remark, boxes: maze.path_length))
  let answers = answers-in-order(maze, key, plan.numbered)
  if shape.parts.len() > 1 { return in-parts(head, maze, shape, plan, path: key.path) + pagebreak() + answers }
  let room = area.height - measure(head).height - 2 * edge
  let full = calc.min(1, room / shape.height)
  let least = calc.min(plan.question.size, plan.answer.size, ..plan.answer.outsize.values())
  let shared = (room - spacing.wide - measure(answers, width: area.width).height) / shape.height
  let scripted = maze.boxes.flatten().any(box => (box.answer, box.question).any(has-script))
  let least = if scripted { calc.max(smallest, 0.68 * least) } else { least }
  let is-drawn = maze.boxes.flatten().any(box => (box.answer, if not plan.numbered { box.question }).any(has-drawing))
  let least = if is-drawn { smallest } else { least }
  // The signs on Start and Finish are about a seventh of a box wide.
  let one-page = shared >= calc.max(0.45, key-size.least / calc.min(least, shape.wide / 7))
  let factor = if one-page { calc.min(shared, full) } else { full }
  let drawn = align(left, draw-maze(maze, shape, plan, shape.parts.first(), path: key.path))
  head
  align(center, scale(factor * 100%, reflow: true, drawn))
  if one-page or factor * shape.height < 0.7 * room { v(spacing.wide) } else { pagebreak() }
  answers
}

// A thumbnail of the path, and the answers along it.
#let brief(part) = {
  let (maze, path) = (part.pupil, part.key.path)
  let (count, side) = (maze.boxes.len(), key-size.least)
  let at((row, column)) = {
    let shift = if maze.grid == "hex" and calc.odd(row) { 1 } else { 0.5 }
    ((column + shift) * side, (row + 0.5) * side)
  }
  let dot(spot, radius, fill) = {
    let (x, y) = at(spot)
    place(dx: x - radius, dy: y - radius, circle(radius: radius, fill: fill))
  }
  let thumbnail = block(width: (count + 0.5) * side, height: count * side, {
    for row in range(count) { for column in range(count) { dot((row, column), side / 8, faint) } }
    let (first, ..rest) = path.map(at)
    place(curve(stroke: (thickness: pen.heavy, join: "round"), curve.move(first), ..rest.map(curve.line)))
    dot(path.first(), 3 / 8 * side, black)
  })
  let answers = path.slice(1).map(((row, column)) => inline(maze.boxes.at(row).at(column).answer))
  let arrow = if sheet-direction == rtl { " ← " } else { " → " }
  grid(columns: (auto, 1fr), column-gutter: spacing.usual, thumbnail, answers.join(arrow))
}
