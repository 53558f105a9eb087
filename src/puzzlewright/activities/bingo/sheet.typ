// Bingo cards -> sheets to cut up, the caller's list, and when each card wins.
#import "/export/typst/cards.typ": card-grid, card-sheets
#import "/export/typst/data.typ": phrase, words-of
#import "/export/typst/page.typ": (
  area, key-head, labelled-chip, own-instructions, piece-mark, subheading, title-of, write-on,
)
#import "/export/typst/styles.typ": (
  column-width, cut-clearance, faint, grown, key-size, pen, quiet, radii, smallest, spacing, tint,
  type-size, zero,
)
#import "/export/typst/tables.typ": key-table, ruled-table
#import "/export/typst/text.typ": advise, common-size, fitted, has-drawing, shorten, verbatim

#let words = words-of("bingo")

#let clear = 2 * cut-clearance + spacing.close
#let gap = spacing.usual
#let padding = spacing.near
// Cards share a sheet only if their answers can be this large.
#let comfortable = type-size.lead

#let head(part, number, width) = {
  let tag = box(stroke: pen.plain, radius: radii.card, inset: (x: spacing.usual, y: spacing.close), {
    text(size: type-size.note, weight: "bold")[#words.card #number]
  })
  let title(size) = text(size: size, weight: "bold", verbatim(title-of(part)))
  let room = width - grown(column-width.long) - spacing.section
  let size = (type-size.headline, type-size.banner, type-size.large).find(size => measure(title(size)).width < room)
  block(width: width, {
    grid(
      columns: (room, 1fr),
      align: (horizon + start, horizon + end),
      title(if size == none { type-size.body } else { size }), tag,
    )
    v(gap)
    write-on(words.name)
  })
}

#let foot(part, width) = block(width: width, {
  block(text(size: type-size.small, words.rules))
  v(spacing.near)
  block(width: width, align(end, piece-mark(part, width)))
})

// The card, the square and the size of type that so many cards on a sheet would give.
#let plan(part, answers, per-sheet) = {
  let shape = card-grid(per-sheet)
  let side = part.pupil.cards.first().answers.len()
  let width = shape.width - 2 * clear
  let furniture = measure(head(part, 1, width)).height + measure(foot(part, width)).height
  let height = shape.height - 2 * clear - 2 * gap - furniture
  let square = (width: width / side, height: calc.min(height, 1.2 * width) / side)
  let room = (square.width - 2 * padding, square.height - 2 * padding)
  let most = calc.min(type-size.display, 0.42 * square.width)
  let size = if room.last() > zero { common-size(answers, ..room, most, weight: "bold") }
  (shape: shape, width: width, square: square, room: room, size: if size == none { zero } else { size })
}

#let best-plan(part, answers) = {
  let counts = if part.pupil.cards.first().answers.len() == 3 { (6, 4, 2) } else { (4, 2) }
  let tried = ()
  for per-sheet in counts {
    tried.push(plan(part, answers, per-sheet))
    if tried.last().size >= comfortable { return tried.last() }
  }
  // A sheet each takes twice the paper, so it must buy type that is clearly larger.
  let (halves, whole) = (tried.last(), plan(part, answers, 1))
  if halves.size >= type-size.note and halves.size + spacing.tight >= whole.size { halves } else { whole }
}

#let pupil(part) = {
  let cards = part.pupil.cards
  let answers = cards.map(card => card.answers).flatten().dedup()
  let (shape, width, square, room, size) = best-plan(part, answers)
  let remedy = if cards.first().answers.len() == 3 { shorten } else { advise("larger-squares", size: "3x3") }
  let set-one(answer) = {
    let size = calc.max(size, smallest)
    (answer, fitted(answer, size, room.first(), height: room.last(), weight: "bold", remedy: remedy))
  }
  let bodies = answers.map(set-one).to-dict()
  let ending = foot(part, width)
  let face(card) = place(center + horizon, block(width: width, {
    set align(top + start)
    head(part, card.number, width)
    v(gap)
    block(stroke: pen.heavy, grid(
      columns: (square.width,) * card.answers.len(),
      rows: square.height,
      align: center + horizon,
      stroke: pen.thin,
      ..card.answers.flatten().map(answer => bodies.at(answer)),
    ))
    v(gap)
    ending
  }))
  card-sheets(cards.map(face), shape)
}

// Who gets there first, for a line and for a full house.
#let firsts(wins) = (("line", words.first-line), ("full_house", words.first-house)).map(((prize, label)) => {
  let call = calc.min(..wins.map(win => win.at(prize)))
  let cards = wins.filter(win => win.at(prize) == call).map(win => str(win.card))
  let who = if cards.len() == 1 { words.one-winner } else if cards.len() == wins.len() {
    words.all-win
  } else { words.winners }
  [#text(weight: "bold", label) #phrase(who, call: call, cards: cards.join(", "))]
})

// Strips of cards, to be looked up by number.
#let wins-table(wins) = for strip in wins.chunks(15) {
  let row(label, field) = (
    text(size: key-size.small, label),
    ..strip.map(win => text(size: key-size.note, str(win.at(field)))),
  )
  show table.cell.where(y: 0): set text(weight: "bold")
  block(breakable: false, inset: (top: spacing.usual), table(
    columns: (column-width.wide, ..((area.width - column-width.wide) / 15,) * strip.len()),
    inset: (x: spacing.near, y: spacing.tight),
    align: (column, _) => horizon + if column == 0 { start } else { center },
    stroke: pen.hair + faint,
    fill: (_, row) => if row == 0 { tint },
    table.header(..row(words.card, "card")),
    ..row(words.line, "line"),
    ..row(words.house, "full_house"),
  ))
}

// A diagram cannot be read out, so each has a card for the caller to hold up or project.
#let to-show(calls) = {
  let head = subheading(words.to-show)
  let shape = card-grid(6) + (height: (area.height - measure(head).height - spacing.hair) / 3)
  let (width, height) = (shape.width - 2 * clear, shape.height - 4 * clear)
  let shown = calls.enumerate(start: 1).filter(((_, call)) => has-drawing(call.question))
  let cards = shown.map(((number, (question,))) => {
    let size = common-size((question,), width, height, type-size.title)
    place(dx: clear, dy: clear / 2, text(size: key-size.note)[#words.call #number])
    let size = if size == none { key-size.least } else { size }
    align(center + horizon, block(height: shape.height, fitted(question, size, width, height: height, is-key: true)))
  })
  if cards != () { pagebreak() + card-sheets(cards, shape, head: head) }
}

#let key(part) = {
  key-head(part, words.how + own-instructions(part))
  let side = key-size.small
  let tick = box(width: side, height: side, baseline: spacing.hair, radius: radii.chip, stroke: pen.thin)
  let columns = ((words.call, column-width.medium), (words.question, 0.6), (words.answer, 0.4))
  let rows = part.key.calls.enumerate(start: 1).map(((number, call)) => {
    ([#tick #h(spacing.close) #number], (typed: call.question), (typed: call.answer, weight: "bold"))
  })
  // Close rows leave a short list room for the claims on the same page.
  if rows.len() <= 14 and not part.key.calls.any(call => call.values().any(has-drawing)) {
    ruled-table(columns, rows, key-size.body, spacing.tight, is-key: true)
  } else { key-table(columns, rows) }
  v(spacing.section, weak: true)
  block(breakable: false, {
    subheading(words.claims)
    set text(size: key-size.note)
    block(words.check)
    v(spacing.close)
    block(firsts(part.key.wins).join(" "))
    wins-table(part.key.wins)
  })
  to-show(part.key.calls)
}

#let brief(part) = {
  let calls = part.key.calls.enumerate(start: 1).map(((number, call)) => {
    labelled-chip(number, call.question, call.answer)
  })
  let wins = part.key.wins.map(win => box[#text(weight: "bold")[#win.card:] #win.line/#win.full_house])
  block(calls.join(" "))
  v(spacing.close)
  block(text(fill: quiet, words.brief) + " " + wins.join([#h(spacing.near) ]))
}
