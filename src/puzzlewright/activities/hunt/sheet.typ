// A hunt -> a poster to a page, the recording sheet, and the order of the letters.
#import "/activities/chain/key.typ": chain-brief, chain-table
#import "/export/typst/data.typ": phrase, words-of
#import "/export/typst/page.typ": area, key-head, sheet-head, title-of
#import "/export/typst/styles.typ": (
  column-width, faint, grown, key-size, pen, quiet, radii, smallest, spacing, tint, type-size, wall-sizes,
  zero,
)
#import "/export/typst/text.typ": common-size, fits, fitted, has-drawing, verbatim

#let words = words-of("hunt")

// From the top: the letter, the answer that leads here, and the question that leads on.
#let (disc, caption-height) = (4 / 3 * type-size.poster, type-size.huge)
#let (gap, pad) = (spacing.section, spacing.apart)
#let text-width = area.width - 2 * pad
#let room = area.height - disc - 2 * gap - 2 * (caption-height + pad) - spacing.near
#let least-on-wall = 2 * key-size.subhead

#let wall-size(texts, height, most, weight) = {
  let largest(in-scale) = {
    let test = fits.with(in-scale: in-scale)
    let all-fit(size) = size <= most and texts.all(it => test(it, size, text-width, height, weight: weight))
    let size = wall-sizes.find(all-fit)
    if size == none { common-size(texts, text-width, height, most, weight: weight, test: test) } else { size }
  }
  let size = largest(false)
  // Better a word broken across lines than every poster in small print.
  if size == none or size < least-on-wall {
    size = common-size(texts, text-width, height, least-on-wall, weight: weight, test: fits.with(breaks: "anywhere"))
  }
  let ease = if texts.any(has-drawing) { largest(true) } else { size }
  let (size, ease) = (if size == none { smallest } else { size }, if ease == none { zero } else { ease })
  (height: height, weight: weight, size: size, ease: ease)
}

// One size for all answers and one for all questions, sharing the page as suits them best.
// Of equals, the answer gets most: it is what pupils look for from across the room.
#let plan(posters) = {
  let is-drawn = posters.any(it => has-drawing(it.answer) or has-drawing(it.question))
  let plans = (0.5, 0.4, 0.3, ..if is-drawn { (0.2, 0.6, 0.7, 0.8) }).map(share => (
    answer: wall-size(posters.map(it => it.answer), share * room, wall-sizes.first(), "bold"),
    question: wall-size(posters.map(it => it.question), (1 - share) * room, type-size.poster, "regular"),
  ))
  plans.sorted(key: it => -calc.min(it.answer.ease, it.question.ease)).first()
}

#let panel(caption, typed, (height, weight, size), fill) = block(
  width: area.width,
  height: caption-height + height + pad,
  inset: (x: pad),
  radius: 2 * radii.card,
  stroke: pen.heavy,
  fill: fill,
  {
    block(height: caption-height, align(bottom, text(size: type-size.headline, caption)))
    let body = fitted(typed, size, text-width, height: height, weight: weight)
    block(width: text-width, height: height, align(center + horizon, body))
  },
)

#let poster-page(poster, part, plan) = {
  let ink = (top-edge: "bounds", bottom-edge: "bounds")
  let letter = text(size: type-size.poster, weight: "bold", ..ink, poster.letter)
  let title = verbatim(title-of(part))
  let title-at(size) = block(width: area.width - disc - pad, text(size: size, weight: "bold", title))
  let rule = block(width: area.width - disc - pad, inset: (top: spacing.near), {
    text(size: calc.max(smallest, key-size.lead), fill: quiet, words.on-poster)
  })
  let size = (type-size.display, type-size.title, type-size.headline, type-size.banner).find(size => {
    measure(title-at(size)).height < calc.min(0.65 * disc, disc - measure(rule).height)
  })
  grid(
    columns: (disc, 1fr),
    rows: disc,
    column-gutter: pad,
    align: horizon,
    block(width: disc, height: disc, radius: 50%, stroke: 2 * pen.heavy, align(center + horizon, letter)),
    {
      heading(title-at(if size == none { calc.max(smallest, key-size.lead) } else { size }))
      rule
    },
  )
  v(gap)
  panel(words.previous, poster.answer, plan.answer, tint)
  v(gap)
  panel(words.next-question, poster.question, plan.question, none)
}

// As few groups as hold `most` each, and all about as full.
#let in-even-groups(items, most) = items.chunks(calc.ceil(items.len() / calc.ceil(items.len() / most)))

#let recording-sheet(part) = {
  let count = part.pupil.posters.len()
  let pages = in-even-groups(range(1, count + 1), 14)
  let head = sheet-head(part, phrase(words.instructions, posters: count))
  let top-row = 2 * type-size.note
  let height = (area.height - measure(head).height - top-row - spacing.tight) / pages.first().len()
  let letter-box = rect(width: 2 * type-size.large, height: 2 * type-size.large, radius: 50%, stroke: pen.plain)
  let labels = ("", words.poster, words.working, words.answer)
  for steps in pages {
    pagebreak()
    head
    table(
      columns: (column-width.narrow, grown(column-width.medium), 1fr, column-width.widest),
      rows: (top-row, ..(height,) * steps.len()),
      inset: (x: spacing.near, y: zero),
      align: center + horizon,
      stroke: (x, y) => (y: pen.thin, left: if x != 1 { pen.thin }, right: if x != 0 { pen.thin }),
      fill: (_, y) => if y == 0 { tint },
      table.header(..labels.map(text.with(size: type-size.note, weight: "bold"))),
      ..steps.map(step => (text(size: type-size.note, fill: quiet, str(step)), letter-box, [], [])).flatten(),
    )
  }
}

#let pupil(part) = {
  let plan = plan(part.pupil.posters)
  part.pupil.posters.map(poster => poster-page(poster, part, plan)).join(pagebreak())
  recording-sheet(part)
}

#let visited(part) = part.key.order.map(letter => {
  let poster = part.pupil.posters.find(it => it.letter == letter)
  (label: letter, answer: poster.answer, question: poster.question, start: false)
})

// The letters in order, and the first again to show that the loop closes.
#let route(order) = {
  set text(dir: ltr)
  let side = type-size.headline
  let stop(letter, ..style) = box(width: side, height: side, radius: 50%, stroke: pen.plain, ..style, {
    align(center + horizon, text(size: key-size.lead, weight: "bold", letter))
  })
  let arrow = box(width: key-size.lead, height: side, align(center + horizon, text(size: key-size.small, "→")))
  let again = stop(order.first(), stroke: (paint: faint, thickness: pen.plain, dash: "dashed"))
  let stops = order.map(letter => stop(letter) + arrow) + (again,)
  for line in in-even-groups(stops, 15) { block(inset: (y: spacing.tight), line.join()) }
}

#let key(part) = {
  key-head(part, phrase(words.set-up, posters: part.key.order.len()))
  route(part.key.order)
  block(inset: (top: spacing.tight, bottom: spacing.usual), text(size: key-size.note, words.any-start))
  chain-table(visited(part), words.poster, words.go-to)
}

#let brief(part) = {
  block(inset: (bottom: spacing.tight), text(weight: "bold", dir: ltr, part.key.order.join(" → ")))
  chain-brief(visited(part))
}
