// A circuit -> a worksheet of boxes with room to work; and its key, laid out as the boxes are.
#import "/export/typst/data.typ": phrase, words-of
#import "/export/typst/page.typ": area, badge, key-head, labelled-chip, sheet-head
#import "/export/typst/rows.typ": disc, disc-width, fewest-pages, question-sizes, spread, widest
#import "/export/typst/styles.typ": key-size, pen, quiet, radii, spacing, tint, type-size, zero
#import "/export/typst/text.typ": fitted, has-drawing, over-room

#let words = words-of("circuit")

#let (gap, inset) = (spacing.usual, spacing.usual)

#let column-width(across) = (area.width - (across - 1) * gap) / across

// The number that a pupil writes in each box, in the order of the page.
#let steps(key) = range(key.order.len()).map(place => key.order.position(it => it == place) + 1)

// `texts` gives, from their widths, a box's head and what sets its body over some spare room.
#let box-rows(count, across, size, label, texts) = {
  let width = column-width(across)
  let side = disc-width(size)
  let tag = text(size: calc.min(size, type-size.small), fill: quiet, words.answer)
  let room = (width - side - measure(tag).width - 4 * inset, width - 2 * inset)
  let faces = range(count).map(place => (place, ..texts(place, ..room)))
  let band = calc.max(side, ..faces.map(((_, answer, _)) => measure(answer).height)) + 2 * spacing.close
  let least(ask) = band + measure(ask(zero)).height + 2 * inset
  let face((place, answer, ask), height) = block(
    width: width, height: height, radius: radii.tile, clip: true,
    stroke: if place == 0 { pen.heavy } else { pen.plain },
    grid(
      rows: (band, auto),
      block(width: width, height: band, fill: tint, inset: (x: inset), stroke: (bottom: pen.thin), grid(
        columns: (auto, 1fr, side), rows: band, column-gutter: inset, align: horizon,
        tag, answer, disc(label(place), size, fill: white, stroke: pen.thin),
      )),
      block(inset: inset, ask((height - least(ask)) / 2)),
    ),
  )
  faces.chunks(across).map(row => (
    height: calc.max(..row.map(face => least(face.last()))) + gap,
    stretch: 1,
    draw: height => block(height: height, breakable: false, {
      grid(columns: across, column-gutter: gap, ..row.map(it => face(it, height - gap)))
    }),
  ))
}

#let layout(part, size) = {
  let boxes = part.pupil.boxes
  let (answers, questions) = (boxes.map(it => it.answer), boxes.map(it => it.question))
  let beside = disc-width(size) + measure(text(size: type-size.small, words.answer)).width + 4 * inset
  let answer = 1.1 * widest(answers, size) + beside
  let question = widest(questions, size) + 2 * inset + spacing.hair
  let is-drawn = (answers + questions).any(has-drawing)
  // Words may wrap in half a page's width, but a diagram cannot.
  let drawn = calc.max(
    widest(answers.filter(has-drawing), size) + beside,
    widest(questions.filter(has-drawing), size) + 2 * inset,
  )
  let across = if calc.max(answer, question) < column-width(3) and boxes.len() > 8 and boxes.len() != 10 { 3 } else {
    if drawn < column-width(2) and answer - beside < 3 * (column-width(2) - beside) { 2 } else { 1 }
  }
  let start = box(baseline: 25%, badge(words.start, size: type-size.small))
  let rows = box-rows(boxes.len(), across, size, place => if place == 0 { "1" }, (place, upper, lower) => (
    fitted(answers.at(place), size, upper, weight: "bold"),
    spare => {
      if place == 0 { block(inset: (bottom: spacing.close), start) }
      over-room(questions.at(place), size, lower, spare)
    },
  ))
  let head = sheet-head(part, phrase(words.instructions, boxes: boxes.len()))
  // Longer questions take more working.
  let air = if is-drawn { size } else if question > column-width(2) { 3.5 * size } else { 2 * size }
  (head: head, rows: rows, air: air, fits: drawn < area.width, across: across)
}

#let best-layout(part) = fewest-pages(question-sizes.filter(it => it <= type-size.banner), layout.with(part))

#let pupil(part) = {
  let (head, rows, air) = best-layout(part)
  spread(head, rows, air, area.height / 4)
}

#let key(part) = {
  let (boxes, order) = (part.pupil.boxes, part.key.order)
  let (steps, size) = (steps(part.key), key-size.note)
  let fitted = fitted.with(is-key: true)
  let rows = box-rows(boxes.len(), best-layout(part).across, size, place => str(steps.at(place)), (place, upper, lower) => {
    let next = boxes.at(order.at(calc.rem(steps.at(place), boxes.len())))
    let worked = stack(
      spacing: spacing.close,
      fitted(boxes.at(place).question, size, lower),
      align(end, fitted(next.answer, size, lower, weight: "bold")),
    )
    (fitted(boxes.at(place).answer, size, upper), _ => worked)
  })
  spread(key-head(part, words.key-remark), rows, zero, spacing.wide)
}

#let brief(part) = {
  block(text(fill: quiet, words.brief) + " " + text(weight: "bold", steps(part.key).map(str).join(", ")))
  let boxes = part.key.order.map(place => part.pupil.boxes.at(place))
  let turns = boxes.zip(boxes.slice(1) + boxes.slice(0, 1)).enumerate(start: 1)
  turns.map(((step, (box, next))) => labelled-chip(step, box.question, next.answer)).join(" ")
}
