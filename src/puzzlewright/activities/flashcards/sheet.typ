// Flashcards -> pages of fronts and backs, and the list.
#import "/export/typst/cards.typ": cut-lines
#import "/export/typst/data.typ": phrase, settings-of, words-of
#import "/export/typst/page.typ": area, key-head, labelled-chip, own-instructions, piece-mark, title-of
#import "/export/typst/styles.typ": (
  column-width, cut-clearance, drift-clearance, fold-line, footer-height, header-height, key-size,
  measuring-size, pen, quiet, radii, smallest, spacing, tint, tolerance, type-size, zero,
)
#import "/export/typst/tables.typ": key-table
#import "/export/typst/text.typ": (
  advise, ease, fits, fitted, has-drawing, natural, needs-room, shorten, sizes-up-to, verbatim,
)

#let words = words-of("flashcards")
#let settings = settings-of("flashcards")
#let folded = settings.flip == "fold"

#let bleed = cut-clearance
// On a back, all ink is this far from the cut.
#let clear = if folded { 2 * cut-clearance } else { drift-clearance }
#let label-height = type-size.small + spacing.close
#let weights = (front: "regular", back: "bold")
#let remedy(is-roomy) = if folded { advise("two-sided", flip: "long") } else {
  if is-roomy or settings.per_sheet == 6 { shorten } else { advise("larger-cards", per_sheet: 6) }
}
// Cards are no fewer to a sheet than it takes for their texts to be this large.
#let comfortable = calc.max(smallest, key-size.subhead)

// The largest size at which a text is likely to fit, from one measure of it.
#let likely-size(typed, room, weight) = {
  if has-drawing(typed) { return calc.max(smallest, ease((typed,), room.width, room.height, type-size.huge)) }
  let (width, height) = natural(typed, measuring-size, weight: weight)
  let (wider, taller) = (room.width / calc.max(width, tolerance), room.height / calc.max(height, tolerance))
  // Ragged lines, and some air, leave about two thirds of the room for the text.
  let wrapped = if typed.contains(" ") { calc.sqrt(0.65 * wider * taller) } else { 0 }
  calc.min(type-size.huge, room.width / 5, measuring-size * calc.min(taller, calc.max(wider, wrapped)))
}

// Texts -> each one set, by text. They share a size, but one far longer than most shrinks alone.
#let set-texts(texts, room, weight, remedy) = {
  let likely = texts.map(typed => likely-size(typed, room, weight))
  let rising = likely.sorted()
  let shared = rising.find(size => size >= 0.7 * rising.at(calc.quo(texts.len(), 2)))
  let set-one((typed, own)) = {
    let left = sizes-up-to(calc.min(shared, own))
    let size = left.find(size => fits(typed, size, room.width, room.height, weight: weight))
    let size = if size == none { smallest } else { size }
    (typed, fitted(typed, size, room.width, height: room.height, weight: weight, remedy: remedy))
  }
  texts.zip(likely).map(set-one).to-dict()
}

// What every front, or every back, has in common. Two-sided backs have no lines to go astray.
#let backdrop(side, cell, part) = {
  let frame = (width: cell.width - 2 * bleed, height: cell.height - 2 * bleed)
  if side == "front" {
    let band = clear + label-height - bleed
    place(dx: bleed, dy: bleed, rect(width: frame.width, height: band, radius: (top: radii.card), fill: tint))
  }
  if side == "front" or folded { place(dx: bleed, dy: bleed, rect(..frame, radius: radii.card, stroke: pen.plain)) }
  place(bottom + right, dx: -clear, dy: -clear + spacing.tight, piece-mark(part, cell.width - 2 * clear))
}

#let card-face(face, cell, backdrop, body) = block(..cell, {
  backdrop
  let front = face.side == "front"
  let raised = if front { (clear - bleed) / 2 } else { zero }
  place(dx: clear, dy: clear - raised, block(width: cell.width - 2 * clear, {
    set text(size: type-size.small, fill: quiet)
    if front { words.question } else { words.answer }
    h(1fr)
    text(weight: "bold", str(face.number))
  }))
  place(center + horizon, block(width: cell.width - 2 * clear, body))
})

#let crease = if folded { fold-line }

// The proved pages, with the faces of each shared out in blocks of `across` by `down`. A block of
// backs is taken from where a flip puts its fronts, so every back stays behind its own front.
#let divided(pages, across, down) = {
  let blocks(page, rows-turned, columns-turned) = {
    let turned(items, is-turned) = if is-turned { items.rev() } else { items }
    for rows in turned(page.faces.chunks(down), rows-turned) {
      for first in turned(range(0, rows.first().len(), step: across), columns-turned) {
        (page + (faces: rows.map(row => row.slice(first, count: across))),)
      }
    }
  }
  let shared = if folded { pages.map(page => blocks(page, false, false)) } else {
    pages.chunks(2).map(((fronts, backs)) => {
      blocks(fronts, false, false).zip(blocks(backs, settings.flip == "short", settings.flip == "long"))
    })
  }
  shared.flatten().filter(page => page.faces.flatten().any(face => face != none))
}

// The blocks that a page's grid can be divided into, those with most faces first.
#let divisions(faces) = {
  let parts(count, least) = range(count, 0, step: -1).filter(it => calc.rem(count, it) + calc.rem(it, least) == 0)
  let ways = for across in parts(faces.first().len(), if folded { 2 } else { 1 }) {
    parts(faces.len(), 1).map(down => (across, down))
  }
  ways.sorted(key: way => -way.product())
}

#let pupil(part) = {
  let head = block(width: area.width, {
    block(heading(text(size: type-size.body, weight: "bold", verbatim(title-of(part)))))
    block(text(size: type-size.small, words.at(settings.flip)))
  })
  // As much paper is left below the grid as above it, footer and all, or a flip would shift it.
  let above = calc.max(measure(head).height + cut-clearance, footer-height - header-height)
  let faces = part.pupil.pages.map(it => it.faces).flatten().filter(face => face != none)
  let texts(side) = faces.filter(face => face.side == side).map(face => face.text).dedup()
  let is-roomy = needs-room(faces.map(face => face.text))
  let ways = divisions(part.pupil.pages.first().faces).map(((across, down)) => {
    let height = (area.height + footer-height - header-height - 2 * above) / down
    let cell = (width: area.width / across, height: height)
    let room = (width: cell.width - 2 * clear, height: height - 2 * (clear + label-height) - spacing.tight)
    (across: across, down: down, cell: cell, room: room)
  })
  let suits((room,)) = not is-roomy or weights.pairs().all(((side, weight)) => {
    texts(side).all(it => fits(it, comfortable, room.width, room.height, weight: weight))
  })
  let way = ways.find(suits)
  let (across, down, cell, room) = if way == none { ways.last() } else { way }
  let pages = divided(part.pupil.pages, across, down)
  let (bodies, backdrops) = ((:), (:))
  for (side, weight) in weights {
    bodies.insert(side, set-texts(texts(side), room, weight, remedy(is-roomy)))
    backdrops.insert(side, backdrop(side, cell, part))
  }
  for (index, sheet) in pages.enumerate() {
    if index > 0 { pagebreak() }
    block(width: area.width, height: area.height, {
      if folded or calc.even(index) {
        place(head)
        place(dy: above, cut-lines((across: across, down: down, ..cell), crease: crease))
      } else { place(text(size: type-size.small, fill: quiet, words.backs)) }
      for (spot, face) in sheet.faces.flatten().enumerate().filter(it => it.last() != none) {
        let drawn = card-face(face, cell, backdrops.at(face.side), bodies.at(face.side).at(face.text))
        let (row, column) = (calc.quo(spot, across), calc.rem(spot, across))
        place(dx: column * cell.width, dy: above + row * cell.height, {
          if sheet.upside_down { rotate(180deg, drawn) } else { drawn }
        })
      }
    })
  }
}

#let key(part) = {
  key-head(part, phrase(words.list, cards: part.questions.len()) + own-instructions(part))
  let columns = ((words.card, column-width.short), (words.question, 0.55), (words.answer, 0.45))
  key-table(columns, part.key.numbers.zip(part.questions).map(((number, row)) => {
    (str(number), (typed: row.question), (typed: row.answer, weight: "bold"))
  }))
}

#let brief(part) = {
  let cards = part.key.numbers.zip(part.questions).sorted(key: card => card.first())
  cards.map(((number, row)) => labelled-chip(number, row.question, row.answer)).join(" ")
}
