// Dominoes -> sheets to cut up, and the order in which they join.
#import "/activities/chain/key.typ": chain-brief, chain-table
#import "/export/typst/cards.typ": card-sheets
#import "/export/typst/data.typ": phrase, settings-of, words-of
#import "/export/typst/page.typ": area, badge, instructions-or, key-head, piece-mark, title-line
#import "/export/typst/styles.typ": (
  between, cut-clearance, key-size, pen, quiet, smallest, spacing, tint, type-size, zero,
)
#import "/export/typst/text.typ": common-size, ease, fitted, needs-room

#let words = words-of("dominoes")
#let settings = settings-of("dominoes")

// Each is used only if every text is at least `least` on it. Small tiles let a long chain fit a desk.
#let small = (across: 3, down: 8, most: 2 * type-size.subhead, least: type-size.lead)
#let usual = (across: 2, down: 5, most: type-size.display, least: type-size.note)
#let large = (across: 1, down: 3, most: type-size.display, least: zero)
#let many = 20
// Diagrams and large print take tiles that fill the sheet, divided as their halves need.
#let roomy = ((2, 5), (2, 4), (1, 4), (1, 3), (1, 2)).map(((across, down)) => (
  across: across, down: down, most: type-size.display, least: calc.max(smallest, key-size.subhead),
))
#let shares = (0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78)
// A caption runs along the top of each half, and the number and the set's mark along the bottom.
#let strip = smallest + cut-clearance

#let head(part) = block(width: area.width, inset: (bottom: spacing.wide), {
  title-line(part)
  let rule = words.join + " " + words.at("join-" + settings.shape)
  block(text(size: type-size.body, instructions-or(part, rule)))
})

// A tile is two squares, unless the answer is to have a `share` of its length. Its frame stands
// clear of the cut, so that a wandering cut takes no text.
#let plan(tiles, kind, height, share: none) = {
  let side = calc.min(area.width / kind.across / 2, height / kind.down)
  let tile = if share == none { (width: 2 * side, height: side) } else {
    (width: area.width / kind.across, height: height / kind.down)
  }
  let bleed = calc.min(0.035 * side, cut-clearance)
  let pad = calc.min(0.07 * side, if share == none { side } else { spacing.wide })
  let half(name, share, most, weight) = {
    let frame = (width: share * tile.width - bleed, height: tile.height - 2 * bleed)
    let room = (frame.width - 2 * pad, frame.height - 2 * strip)
    let texts = tiles.map(tile => tile.at(name)).filter(it => it != none)
    let size = common-size(texts, ..room, most, weight: weight)
    // The caption and START need room too.
    let ease = if room.first() < 6 * smallest { zero } else { ease(texts, ..room, most, weight: weight) }
    (frame: frame, room: room, weight: weight, size: if size == none { smallest } else { size }, ease: ease)
  }
  let share = if share == none { 0.5 } else { share }
  let answer = half("answer", share, kind.most, "bold")
  // Questions much larger than the answers would crowd their half for nothing.
  let most = calc.min(calc.max(answer.size, type-size.larger), kind.most - spacing.near)
  let question = half("question", 1 - share, most, "regular")
  let shape = (across: kind.across, down: kind.down, ..tile)
  let ease = calc.min(answer.ease, question.ease)
  (shape: shape, bleed: bleed, pad: pad, answer: answer, question: question, ease: ease)
}

#let best-plan(tiles, height) = {
  let squares = if tiles.len() > many { (small, usual) } else { (usual,) }
  let is-roomy = needs-room(tiles.map(tile => (tile.answer, tile.question)).flatten())
  let last = none
  for kind in if is-roomy { roomy } else { (..squares, large) } {
    let plans = if is-roomy { shares } else { (none,) }.map(it => plan(tiles, kind, height, share: it))
    last = plans.sorted(key: it => -it.ease).first()
    if last.ease >= kind.least { break }
  }
  last
}

#let half-face(tile, name, plan, foot) = block(..plan.at(name).frame, inset: (x: plan.pad), {
  let (typed, (room: (width, height), size, weight)) = (tile.at(name), plan.at(name))
  let is-answer = name == "answer"
  let caption = if typed != none { text(size: smallest, fill: quiet, words.at(name)) }
  let body = if typed == none {
    badge(if is-answer { words.start } else { words.end }, size: between(smallest, 0.17 * width, type-size.huge))
  } else { fitted(typed, size, width, height: height, weight: weight) }
  block(width: width, height: strip, align(center + bottom, caption))
  block(width: width, height: height, align(center + horizon, body))
  block(width: width, height: strip, align(top + if is-answer { left } else { right }, foot))
})

#let tile-face(tile, part, plan) = {
  let (width, height) = plan.answer.frame
  let whole = width + plan.question.frame.width
  let radius = 0.07 * height
  let number = text(size: smallest, fill: quiet, words.number + " " + str(tile.number))
  place(dx: plan.bleed, dy: plan.bleed, block(width: whole, height: height, {
    place(rect(..plan.answer.frame, radius: (left: radius), fill: tint))
    place(half-face(tile, "answer", plan, number))
    place(dx: width, half-face(tile, "question", plan, piece-mark(part, plan.question.room.first())))
    place(dx: width, line(angle: 90deg, length: height, stroke: pen.firm))
    place(rect(width: whole, height: height, radius: radius, stroke: pen.firm))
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
