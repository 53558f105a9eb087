// A worksheet -> its pages in each of four styles; and its key.
#import "/export/typst/data.typ": settings-of, words-in, words-of
#import "/export/typst/drawn.typ": usual-unit
#import "/export/typst/page.typ": area, chip, key-head, sheet-head, subheading
#import "/export/typst/rows.typ": (
  columns-for, disc, disc-width, fewest-pages, height-of, question-sizes, spread, widest,
)
#import "/export/typst/styles.typ": column-width, endless, faint, key-size, pen, quiet, radii, spacing, zero
#import "/export/typst/tables.typ": key-table, ruled-table
#import "/export/typst/text.typ": drawn-width, fits, fitted, has-drawing, inline, over-room

#let words = words-of("worksheet")
#let style = settings-of("worksheet").style

#let (gap, inset) = (spacing.usual, spacing.usual)
#let letter(place) = numbering("A", place + 1)
#let share(width, across) = (width - (across - 1) * gap) / across
#let tallest(bodies) = calc.max(..bodies.map(body => measure(body).height))
#let outline = (stroke: pen.thin + faint, radius: radii.tile)

// The room beside a question's number.
#let beside(width, size) = width - disc-width(size) - 3 * inset
#let labelled(label, body, size, alignment: top, gutter: inset) = grid(
  columns: (disc-width(size), auto),
  column-gutter: gutter,
  align: alignment,
  label,
  // One line of text is level with its label.
  pad(top: if alignment == top { calc.max(zero, (disc-width(size) - 1.22 * size) / 2) } else { zero }, body),
)
#let asked(item, size, width, spare: zero) = {
  let body = over-room(item.question, size, width, spare)
  let is-low = measure(body).height < 2.9 * size
  labelled(disc(str(item.number), size), body, size, alignment: if is-low { horizon } else { top })
}

// Framed questions, so many abreast. A face is what sets a question, and what stands at the foot of its frame.
#let framed(faces, across, is-level: false) = faces.chunks(across).map(row => {
  let width = share(area.width, across)
  let heights = (tallest(row.map(((ask, _)) => ask())), tallest(row.map(array.last)))
  let frame((ask, foot), height) = block(width: width, height: height, inset: inset, ..outline, {
    let question = ask(spare: height - 2 * inset - measure(ask()).height - heights.last() - spacing.near)
    if is-level { grid(columns: (1fr, auto), rows: 100%, align: horizon, question, foot) } else {
      grid(columns: 100%, rows: (auto, 1fr), question, align(bottom + end, foot))
    }
  })
  (
    height: if is-level { calc.max(..heights) } else { heights.sum() + spacing.near } + 2 * inset + gap,
    stretch: 1,
    draw: height => block(height: height, breakable: false, {
      grid(columns: across, column-gutter: gap, ..row.map(face => frame(face, height - gap)))
    }),
  )
})

// The widths of a bank's columns: even, unless a few long answers would then make it tall.
#let bank-columns(bank, size, width) = {
  let needs = bank.map(it => calc.max(widest((it,), size) + 1.5 * size, 3 * size))
  let even = columns-for(bank.len(), calc.max(..needs) + 2 * inset, 10, gutter: zero)
  for across in range(calc.min(5, bank.len()), even, step: -1) {
    let widths = range(across).map(column => calc.max(..range(column, bank.len(), step: across).map(at => needs.at(at))))
    if widths.sum() < width { return widths.map(it => it + (width - widths.sum()) / across) }
  }
  let across = if bank.any(has-drawing) { even } else { calc.max(even, 2) }
  (width / across,) * across
}

#let bank-panel(bank, size) = {
  let widths = bank-columns(bank, size, area.width - 2 * inset)
  // Answers that wrap are ruled apart, or they would read as one.
  let wraps = widest(bank, size) + size > calc.max(..widths)
  let room(place) = widths.at(calc.rem(place, widths.len())) - if wraps { 2 * inset } else { inset }
  block(inset: (bottom: spacing.wide), block(stroke: pen.firm, radius: radii.card, inset: inset, {
    subheading(words.bank)
    grid(
      columns: widths,
      inset: (y: 0.3 * size),
      align: center + horizon,
      ..if wraps { range(1, widths.len()).map(x => grid.vline(x: x, stroke: pen.hair + faint)) },
      stroke: if wraps { (top: pen.hair + faint) },
      ..bank.enumerate().map(((place, it)) => fitted(it, size, room(place))),
    )
  }))
}

// A line for the answer: level with the question if both fit, else under it. With no bank to go
// by, it is as long for every question, and says nothing of any answer.
#let written(pupil, size) = {
  let (items, questions) = (pupil.questions, pupil.questions.map(it => it.question))
  let copied = 1.3 * widest(pupil.bank.filter(it => not has-drawing(it)), size)
  let rule = calc.max(copied, if pupil.bank == () { 5 * size } else { 3.5 * size })
  let furniture = area.width - beside(area.width, size) + spacing.hair
  let longest = widest(questions, size) + furniture
  let is-drawn = questions.any(has-drawing)
  let is-level = not is-drawn and longest + inset + rule < share(area.width, 2)
  let across = if is-level {
    columns-for(items.len(), longest + inset + rule, if items.len() > 24 { 3 } else { 2 }, gutter: gap)
  } else {
    // A question may take two lines, sooner than the sheet have one column.
    let drawn = widest(questions.filter(has-drawing), size)
    let wrapped = calc.max(drawn, rule, 0.55 * (longest - furniture)) + furniture
    let unwrapped = columns-for(items.len(), calc.max(longest, rule + furniture), if is-drawn { 3 } else { 2 }, gutter: gap)
    calc.max(unwrapped, if items.len() > 6 { columns-for(items.len(), wrapped, 2, gutter: gap) } else { 1 })
  }
  let room = beside(share(area.width, across), size)
  let rule = if is-level { calc.min(room - (longest - furniture) - inset, 2 * rule) } else {
    calc.min(room, calc.max(rule, if pupil.bank == () { room } else { room / 2 }))
  }
  let answer = box(width: rule, height: 1.4 * size, stroke: (bottom: pen.thin))
  let room = if is-level { room - rule - inset + spacing.hair } else { room }
  framed(items.map(item => (asked.with(item, size, room), answer)), across, is-level: is-level)
}

// Every choice on the sheet has one size and one width.
#let chosen(pupil, size) = {
  let items = pupil.questions
  let most = calc.max(..items.map(it => it.options.len()))
  let option = widest(items.map(it => it.options).flatten(), size) + disc-width(0.85 * size) + inset + spacing.close
  let abreast(width) = (most, 2, 1).find(count => count == 1 or share(width - 2 * inset, count) > option)
  let half = share(area.width, 2)
  let question = widest(items.map(it => it.question), size)
  let is-drawn = items.any(it => has-drawing(it.question))
  let is-narrow = question < beside(half, size) * if is-drawn { 1 } else { 2 }
  let across = if is-narrow and abreast(half) > 1 and items.len() > 4 { 2 } else { 1 }
  let width = share(area.width, across)
  let count = abreast(width)
  let each = share(width - 2 * inset, count)
  let choice((place, typed)) = {
    let ring = disc(letter(place), 0.85 * size, fill: none, stroke: pen.thin)
    let body = fitted(typed, size, each - disc-width(0.85 * size) - inset)
    // Nearer to its own letter than to the next.
    labelled(ring, body, 0.85 * size, alignment: horizon + start, gutter: spacing.close)
  }
  let choices(item) = grid(
    columns: (each,) * count, column-gutter: gap, row-gutter: spacing.near, align: horizon + start,
    ..item.options.enumerate().map(choice),
  )
  framed(items.map(item => (asked.with(item, size, beside(width, size)), choices(item))), across)
}

// A group is kept on one page, if a page can hold it. `first` is the room under the sheet's head.
#let matched(first, pupil, size) = {
  let furniture = area.width - beside(area.width, size) + spacing.wide
  let needs = (pupil.questions.map(it => it.question), pupil.bank).map(texts => {
    calc.clamp((widest(texts, size) + furniture + spacing.hair) / area.width, 0.25, 0.6)
  })
  let widths = needs.map(need => area.width * need * calc.min(1.2, 0.82 / needs.sum()))
  let (near, far) = widths.map(width => width - furniture)
  let dot = circle(radius: spacing.close, fill: black)
  let (groups, done) = ((), 0)
  while done < pupil.questions.len() {
    groups.push(pupil.questions.slice(done, count: pupil.questions.at(done).options.len()))
    done += groups.last().len()
  }
  groups.enumerate().map(((index, items)) => {
    let pairs = items.zip(items.first().options).enumerate().map(((place, (item, answer))) => {
      let ring = disc(letter(place), size, fill: none, stroke: pen.thin)
      (asked(item, size, near), labelled(ring, fitted(answer, size, far), size, alignment: horizon))
    })
    let parting = if index > 0 { spacing.apart } else { zero }
    let own = pairs.map(pair => tallest(pair) + 2 * spacing.close + gap)
    // Boxes are of one height, unless that would part a question from its answer.
    let is-even = items.len() * calc.max(..own) + parting < if index == 0 { first } else { area.height - spacing.hair }
    let least = if is-even { (calc.max(..own),) * items.len() } else { own }
    let draw(height) = block(breakable: height > if index == 0 { first } else { area.height }, {
      let heights = least.map(it => it + (height - parting - least.sum()) / items.len())
      let frame(body, height) = block(width: 100%, height: height - gap, inset: (x: inset), ..outline, align(horizon, body))
      if index > 0 { block(height: parting, sticky: true, inset: (top: (parting - gap) / 2), line(length: 100%, stroke: pen.plain)) }
      grid(
        columns: (widths.first() - spacing.wide, spacing.section, 1fr, spacing.section, widths.last() - spacing.wide),
        rows: heights,
        align: (horizon + start, horizon + center, auto, horizon + center, horizon + start),
        ..pairs.zip(heights).map((((question, answer), height)) => {
          (frame(question, height), dot, none, dot, frame(answer, height))
        }).flatten(),
      )
    })
    let unbroken(texts, width) = texts.all(it => fits(it, size, width, endless, breaks: "spaces"))
    let is-unbroken = unbroken(items.map(it => it.question), near) and unbroken(items.first().options, far)
    (height: least.sum() + parting, stretch: items.len(), draw: draw, fits: is-unbroken)
  })
}

#let layout(part, size) = {
  let pupil = part.pupil
  let spare = style == "bank" and pupil.bank.len() > pupil.questions.len()
  let head = sheet-head(part, words.at("do-" + style) + if spare { " " + words.decoys })
  let first = area.height - height-of(head) - spacing.hair
  let rows = (bank: written, write: written, match: matched.with(first), choice: chosen).at(style)(pupil, size)
  let is-whole = rows.first().height < first and rows.all(it => it.height < area.height - spacing.hair)
  if style == "match" and not is-whole { head = sheet-head(part, words.do-match + " " + words.apart) }
  let texts = (pupil.bank, pupil.questions.map(it => (it.question, it.options))).flatten().filter(has-drawing)
  let room = area.width * if style == "match" { 0.28 } else { 0.8 }
  (
    head: head + if style == "bank" { bank-panel(pupil.bank, size) },
    rows: rows,
    air: if style == "match" { zero } else { 0.3 * size },
    fits: is-whole and rows.all(it => it.at("fits", default: true)) and texts.all(it => drawn-width(it, usual-unit(size)) < room),
  )
}

#let pupil(part) = {
  let (head, rows, air) = fewest-pages(question-sizes, layout.with(part))
  spread(head, rows, air, if style in ("match", "choice") { 3 * spacing.section } else { 7 * spacing.section })
}

#let is-lettered = style in ("match", "choice")

#let key(part) = {
  key-head(part, words.at("key-" + style))
  let pairs = part.pupil.questions.zip(part.key.answers)
  let slips((item, solved)) = item.options.zip(solved.slips).enumerate().filter(((_, (_, rule))) => rule != "")
  let has-slips = pairs.any(pair => slips(pair) != ())
  let rows = pairs.map(((item, solved)) => {
    let named = slips((item, solved)).map(((place, (_, rule))) => {
      block(text(size: key-size.small)[*#letter(place)* #words-in("slips").at(rule, default: rule)])
    })
    (
      str(item.number),
      (typed: item.question),
      ..if is-lettered { (text(weight: "bold", letter(solved.place)),) },
      (typed: solved.answer, weight: "bold"),
      ..if has-slips { (named.join(),) },
    )
  })
  let columns = (
    (words.number, column-width.narrow),
    (words.question, if has-slips { 0.32 } else { 0.6 }),
    ..if is-lettered { ((words.letter, column-width.medium),) },
    (words.answer, if has-slips { 0.2 } else { 0.4 }),
    ..if has-slips { ((words.slips, 0.48),) },
  )
  if has-slips { ruled-table(columns, rows, key-size.note, spacing.close, is-key: true) } else { key-table(columns, rows) }
}

#let brief(part) = part.key.answers.enumerate(start: 1).map(((number, solved)) => {
  let lettered = if is-lettered { text(weight: "bold", letter(solved.place)) + " " }
  chip[#text(fill: quiet)[#number)] #lettered#inline(solved.answer)]
}).join(" ")
