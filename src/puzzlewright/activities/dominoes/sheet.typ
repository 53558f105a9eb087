// Dominoes -> sheets to cut up, and the order in which they join.
#import "/activities/chain/key.typ": chain-brief, chain-table
#import "/export/typst/cards.typ": card-sheets
#import "/export/typst/data.typ": phrase, settings-of, words-of
#import "/export/typst/page.typ": area, badge, instructions-or, key-head, piece-mark, title-line
#import "/export/typst/styles.typ": cut-clearance, pen, quiet, smallest, spacing, tint, type-size, zero
#import "/export/typst/text.typ": common-size, fitted

#let words = words-of("dominoes")
#let settings = settings-of("dominoes")

// Each is used only if every text is at least `least` on it. Small tiles let a long chain fit a desk.
#let small = (across: 3, down: 8, most: 2 * type-size.subhead, least: type-size.lead)
#let usual = (across: 2, down: 5, most: type-size.display, least: type-size.note)
#let large = (across: 1, down: 3, most: type-size.display, least: zero)
#let many = 20
// A caption runs along the top of each half, and the number and the set's mark along the bottom.
#let strip = smallest + cut-clearance

#let head(part) = block(width: area.width, inset: (bottom: spacing.wide), {
  title-line(part)
  let rule = words.join + " " + words.at("join-" + settings.shape)
  block(text(size: type-size.body, instructions-or(rule)))
})

// A tile is two squares. Its frame stands clear of the cut, so that a wandering cut takes no text.
#let plan(tiles, kind, height) = {
  let side = calc.min(area.width / kind.across / 2, height / kind.down)
  let bleed = calc.min(0.035 * side, cut-clearance)
  let half = (width: side - bleed, height: side - 2 * bleed)
  let pad = 0.07 * side
  let room = (half.width - 2 * pad, half.height - 2 * strip)
  let size(name, most, weight) = {
    let texts = tiles.map(tile => tile.at(name)).filter(it => it != none)
    let size = common-size(texts, ..room, most, weight: weight)
    if size == none { smallest } else { size }
  }
  let answer = size("answer", kind.most, "bold")
  // Questions much larger than the answers would crowd their half for nothing.
  let most = calc.min(calc.max(answer, type-size.larger), kind.most - spacing.near)
  let sizes = (answer: answer, question: size("question", most, "regular"))
  let shape = (across: kind.across, down: kind.down, width: 2 * side, height: side)
  (shape: shape, bleed: bleed, half: half, pad: pad, room: room, sizes: sizes)
}

#let best-plan(tiles, height) = {
  for kind in if tiles.len() > many { (small, usual, large) } else { (usual, large) } {
    let plan = plan(tiles, kind, height)
    if calc.min(..plan.sizes.values()) >= kind.least { return plan }
  }
}

#let half-face(tile, name, plan, foot) = block(..plan.half, inset: (x: plan.pad), {
  let (typed, (width, height)) = (tile.at(name), plan.room)
  let is-answer = name == "answer"
  let caption = if typed != none { text(size: smallest, fill: quiet, words.at(name)) }
  let body = if typed == none {
    badge(if is-answer { words.start } else { words.end }, size: 0.17 * width)
  } else {
    let weight = if is-answer { "bold" } else { "regular" }
    fitted(typed, plan.sizes.at(name), width, height: height, weight: weight)
  }
  block(width: width, height: strip, align(center + bottom, caption))
  block(width: width, height: height, align(center + horizon, body))
  block(width: width, height: strip, align(top + if is-answer { left } else { right }, foot))
})

#let tile-face(tile, part, plan) = {
  let (width, height) = plan.half
  let radius = 0.07 * height
  let number = text(size: smallest, fill: quiet, words.number + " " + str(tile.number))
  place(dx: plan.bleed, dy: plan.bleed, block(width: 2 * width, height: height, {
    place(rect(..plan.half, radius: (left: radius), fill: tint))
    place(half-face(tile, "answer", plan, number))
    place(dx: width, half-face(tile, "question", plan, piece-mark(part, plan.room.first())))
    place(dx: width, line(angle: 90deg, length: height, stroke: pen.firm))
    place(rect(width: 2 * width, height: height, radius: radius, stroke: pen.firm))
  }))
}

#let pupil(part) = {
  let (tiles, head) = (part.pupil.tiles, head(part))
  let plan = best-plan(tiles, area.height - measure(head).height - spacing.hair)
  card-sheets(tiles.map(tile => tile-face(tile, part, plan)), plan.shape, head: head)
}

#let laid(part) = part.key.order.map(number => {
  let tile = part.pupil.tiles.at(number - 1)
  (label: number, answer: tile.answer, question: tile.question, start: tile.answer == none)
})

#let key(part) = {
  key-head(part, phrase(words.hand-out, tiles: part.key.order.len()) + " " + words.at(settings.shape))
  chain-table(laid(part), words.tile, words.next)
}

#let brief(part) = chain-brief(laid(part))
