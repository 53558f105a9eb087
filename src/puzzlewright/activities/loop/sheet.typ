// Loop cards -> sheets to cut up, and the calling order.
#import "/activities/chain/key.typ": chain-brief, chain-table
#import "/export/typst/cards.typ": card-grid, card-sheets, fewer-cards
#import "/export/typst/data.typ": is-large, phrase, settings-of, sheet-direction, words-of
#import "/export/typst/page.typ": badge, key-head, own-instructions, piece-mark
#import "/export/typst/styles.typ": (
  cut-clearance, faint, key-size, pen, quiet, radii, smallest, spacing, tint, type-size, zero,
)
#import "/export/typst/text.typ": advise, common-size, ease, fitted, has-drawing, needs-room, shorten

#let words = words-of("loop")
#let settings = settings-of("loop")

#let foot-height = smallest + spacing.usual
// Cards are no fewer to a sheet than it takes for their texts to be this large.
#let comfortable = calc.max(smallest, key-size.subhead)

// The parts of a card, with so many on a sheet.
#let layout(per-sheet) = {
  let (shape, small) = (card-grid(per-sheet), per-sheet == 12)
  let bleed = if small { cut-clearance } else { 1.5 * cut-clearance }
  let frame = (width: shape.width - 2 * bleed, height: shape.height - 2 * bleed)
  let side = if small { spacing.usual } else { spacing.wide }
  let lead-size = if small { type-size.body } else if per-sheet == 8 { type-size.lead } else { type-size.large }
  let lead-height = 1.25 * lead-size + spacing.usual
  (
    shape: shape, bleed: bleed, frame: frame, side: side, text-width: frame.width - 2 * side,
    lead-size: lead-size, lead-height: lead-height,
    room: frame.height - 2 * lead-height - foot-height - spacing.usual,
    most: if small { type-size.title } else { type-size.huge },
    remedy: if per-sheet <= 6 { shorten } else { advise("larger-cards", per_sheet: 6) },
  )
}

// These cannot follow "Who has": a question that opens as a sentence does, has a stop, a blank or
// an equals sign within it, or is long and punctuated as a sentence.
#let sentence = regex(
  "(?i)^(" + words.openers + ")([ '’]|$)|^¿|[.?!:] |=|__|^(?-i:\\p{Lu})(\\S+\\s+){4,}\\S+ ?[.?!]$",
)
#let is-sentence(ask) = ask.contains(sentence) and ask.contains(regex("[ =_]"))

// The card supplies the question mark, unless one was typed or the question is an instruction.
#let asked(ask) = (ask, if is-sentence(ask) or ask.contains(regex("[?？؟]$")) { "" } else { words.mark })

// One size for all answers and one for all questions, sharing the card as suits them best.
#let plan(haves, asks, layout) = {
  let (text-width, room, most, lead-size) = layout
  let is-drawn = (haves + asks.map(array.first)).any(has-drawing)
  let shares = (0.5, 0.4, 0.3, 0.6) + if is-drawn { (0.7, 0.2, 0.8, 0.12, 0.88) }
  // "I go first" and "END" stand where a text would.
  let shares = shares.filter(share => not is-drawn or calc.min(share, 1 - share) * room > 1.9 * lead-size)
  let plans = (shares + if shares == () { (0.5,) }).map(share => {
    let (upper, lower) = (share * room, (1 - share) * room)
    let have = ease(haves, text-width, upper, most, weight: "bold")
    (upper: upper, lower: lower, ease: calc.min(have, ease(asks, text-width, lower, most - spacing.near)))
  })
  let best = plans.sorted(key: it => -it.ease).first()
  let have = common-size(haves, text-width, best.upper, most, weight: "bold")
  let ask = common-size(asks, text-width, best.lower, most - spacing.near)
  let (have, ask) = (have, ask).map(size => if size == none { smallest } else { size })
  layout + best + (have: have, ask: ask)
}

#let best-plan(cards) = {
  let haves = cards.map(card => card.have).filter(it => it != none)
  let asks = cards.map(card => card.ask).filter(it => it != none)
  let most = if is-large { calc.min(settings.per_sheet, 8) } else { settings.per_sheet }
  let counts = if needs-room(haves + asks) { fewer-cards(most) } else { (most,) }
  for count in counts {
    let plan = plan(haves, asks.map(asked), layout(count))
    if plan.ease >= comfortable or count == counts.last() { return plan }
  }
}

#let placed(plan, top, height, alignment, body) = place(dx: plan.side, dy: top, block(
  width: plan.text-width,
  height: height,
  align(alignment, body),
))

#let framed(part, plan, stroke, body) = place(dx: plan.bleed, dy: plan.bleed, block(..plan.frame, {
  body
  place(rect(..plan.frame, radius: radii.card, stroke: stroke))
  placed(plan, plan.frame.height - foot-height, foot-height, top + end, piece-mark(part, plan.text-width))
}))

#let number-tag(number) = {
  let size = type-size.small
  let label = align(center + horizon, text(size: size, str(number)))
  let height = calc.min(1.6 * size, size + spacing.usual)
  box(width: 1.9 * size, height: height, radius: size, fill: white, stroke: pen.thin, label)
}

#let card-face(card, part, plan) = {
  let (frame, text-width, lead-size, lead-height, remedy) = plan
  let at = placed.with(plan)
  let lead(top, label) = at(top, lead-height, horizon + start, text(size: lead-size, label))
  let middle = lead-height + plan.upper + spacing.near
  let big(label) = text(size: 1.5 * lead-size, weight: "bold", label)
  let typed(item, size, height, weight) = {
    fitted(item, size, text-width, height: height, weight: weight, remedy: remedy)
  }
  framed(part, plan, if card.start or card.ask == none { 1.2 * pen.heavy } else { pen.plain }, {
    place(rect(width: frame.width, height: middle, radius: (top: radii.card), fill: tint))
    place(dy: middle, line(length: frame.width, stroke: pen.thin))
    at(spacing.hair, lead-height, horizon + end, stack(
      dir: sheet-direction,
      spacing: spacing.near,
      if card.start { badge(words.start, size: calc.max(smallest, 0.8 * lead-size)) },
      number-tag(card.number),
    ))
    if card.have == none {
      at(lead-height, plan.upper, center + horizon, big(words.begin))
    } else {
      lead(spacing.hair, words.have)
      at(lead-height, plan.upper, center + horizon, typed(card.have, plan.have, plan.upper, "bold"))
    }
    if card.ask == none {
      at(middle, lead-height + plan.lower + foot-height / 2, center + horizon, {
        block(badge(words.end, size: 1.2 * lead-size))
        v(spacing.near)
        block(text(size: lead-size, words.finished))
      })
    } else {
      lead(middle, if is-sentence(card.ask) { words.ask-sentence } else { words.ask })
      let question = typed(asked(card.ask), plan.ask, plan.lower, "regular")
      at(middle + lead-height, plan.lower, center + horizon, question)
    }
  })
}

#let blank-face(part, plan) = {
  framed(part, plan, pen.thin + faint, placed(plan, zero, plan.frame.height, center + horizon, {
    set text(fill: quiet, size: plan.lead-size)
    block(text(weight: "bold", words.blank))
    block(words.out-of-play)
  }))
}

#let pupil(part) = {
  let plan = best-plan(part.pupil.cards)
  let faces = part.pupil.cards.map(card => card-face(card, part, plan))
  let spare = calc.rem-euclid(-faces.len(), plan.shape.across * plan.shape.down)
  card-sheets(faces + if settings.blank_cards { (blank-face(part, plan),) * spare }, plan.shape)
}

#let played(part) = part.key.order.map(number => {
  let card = part.pupil.cards.at(number - 1)
  (label: number, answer: card.have, question: card.ask, start: card.start)
})

#let key(part) = {
  let deal = phrase(words.deal, cards: part.key.order.len())
  key-head(part, deal + " " + words.at(settings.shape) + own-instructions(part))
  chain-table(played(part), words.card, words.reply)
}

#let brief(part) = chain-brief(played(part))
