// A card sort -> a mat of headings and cards to cut up; and the cards under their headings.
#import "/export/typst/cards.typ": card-sheets
#import "/export/typst/data.typ": phrase, words-of
#import "/export/typst/page.typ": area, chip, key-head, piece-mark, sheet-head
#import "/export/typst/styles.typ": (
  column-width, cut-clearance, key-size, pen, radii, smallest, spacing, tint, type-size,
)
#import "/export/typst/tables.typ": ruled-table
#import "/export/typst/text.typ": common-size, ease, fitted, has-drawing, inline

#let words = words-of("sort")

#let gutter = spacing.usual
#let label-height = smallest + spacing.near
// Cards are no larger than it takes for their texts to be this large, so that the mat holds them.
#let comfortable = calc.max(smallest, key-size.subhead)
// Cards across and down a sheet, the smallest first.
#let grids = ((4, 12), (4, 9), (3, 9), (4, 6), (3, 7), (3, 5), (2, 6), (2, 4), (2, 3), (1, 3), (1, 2))

// A card is a little narrower than its share of the page, so that it lies inside a box of the mat.
#let card-plan(texts) = {
  for (across, down) in grids {
    let shape = (across: across, down: down, width: 0.95 * area.width / across, height: area.height / down)
    let room = (shape.width - 2 * cut-clearance, shape.height - 2 * cut-clearance - label-height)
    if ease(texts, ..room, comfortable) >= comfortable or (across, down) == grids.last() {
      let size = common-size(texts, 0.94 * room.first(), room.last(), type-size.headline)
      return (shape: shape, room: room, size: if size == none { smallest } else { size })
    }
  }
}

#let card-face(card, part, (room, size)) = pad(cut-clearance, {
  let (width, height) = room
  let number = text(size: smallest, weight: "bold", str(card.number))
  block(width: width, height: label-height, {
    number
    h(1fr)
    piece-mark(part, width - measure(number).width - spacing.near)
  })
  block(width: width, height: height, align(center + horizon, fitted(card.text, size, width, height: height)))
})

// A box for each heading. With an odd one over, the last is as wide as the page.
#let mat(headings, height) = {
  let across = if headings.len() == 3 { 3 } else { 2 }
  let down = calc.ceil(headings.len() / across)
  let (width, height) = ((area.width + gutter) / across - gutter, (height + gutter) / down - gutter)
  let room = width - 2 * spacing.usual
  let within(tall) = common-size(headings, room, tall, type-size.headline, weight: "bold")
  let tall = if headings.any(has-drawing) { calc.min(0.6 * height, column-width.wide) } else { 2.2 * type-size.headline }
  let (size, tall) = if within(tall) == none { (smallest, 0.8 * height) } else { (within(tall), tall) }
  let labels = headings.map(it => fitted(it, size, room, height: tall, weight: "bold"))
  let band = calc.max(..labels.map(it => measure(it).height)) + 2 * spacing.near
  let boxes = labels.enumerate().map(((index, label)) => {
    let span = if index == headings.len() - 1 { across * down - index } else { 1 }
    grid.cell(colspan: span, block(width: 100%, height: height, {
      block(width: 100%, height: band, fill: tint, radius: (top: radii.card), align(center + horizon, label))
      place(top + left, dy: band, line(length: 100%, stroke: pen.thin))
      place(top + left, rect(width: 100%, height: height, radius: radii.card, stroke: pen.firm))
    }))
  })
  block(breakable: false, grid(columns: (width,) * across, gutter: gutter, ..boxes))
}

#let pupil(part) = {
  let (headings, cards) = part.pupil
  let head = sheet-head(part, words.instructions)
  let plan = card-plan(cards.map(card => card.text))
  let faces = cards.map(card => card-face(card, part, plan))
  let left = area.height - measure(head).height - spacing.hair
  let down = calc.ceil(cards.len() / plan.shape.across)
  let strip = down * plan.shape.height + spacing.apart
  head
  // The cards are cut from the foot of the mat's page, if the mat then still has room for them.
  if strip < (if headings.len() > 4 { 0.25 } else { 0.42 }) * left {
    mat(headings, left - strip)
    v(spacing.apart)
  } else {
    mat(headings, left)
    pagebreak()
  }
  card-sheets(faces, plan.shape + (down: calc.min(down, plan.shape.down)))
}

#let key(part) = {
  let (headings, cards) = part.pupil
  key-head(part, phrase(words.key-remark, cards: cards.len(), headings: headings.len()))
  let across = if headings.len() == 3 { 3 } else { 2 }
  let width = (area.width + spacing.section) / across - spacing.section
  let size = if cards.len() > 32 { key-size.note } else { key-size.subhead }
  let pile((heading, numbers)) = {
    let label = fitted(heading, size, width - column-width.narrow - spacing.wide, weight: "bold", is-key: true)
    let rows = numbers.map(it => (text(weight: "bold", str(it)), (typed: cards.at(it - 1).text)))
    ruled-table(((words.number, column-width.narrow), (label, 1)), rows, size, spacing.close, width: width, is-key: true)
  }
  grid(columns: (width,) * across, gutter: spacing.section, ..headings.zip(part.key.piles).map(pile))
}

#let brief(part) = for (heading, numbers) in part.pupil.headings.zip(part.key.piles) {
  block(chip(inline(heading, weight: "bold")) + " " + numbers.map(str).join(", "))
}
