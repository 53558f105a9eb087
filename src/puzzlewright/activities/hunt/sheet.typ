// A hunt -> a poster to a page, the recording sheet, and the order of the letters.
#import "/activities/chain/key.typ": chain-brief, chain-table
#import "/export/typst/data.typ": phrase, words-of
#import "/export/typst/page.typ": area, faint, key-head, quiet, sheet-head, tint, title-of
#import "/export/typst/text.typ": common-size, fits, fitted, smallest, verbatim

#let words = words-of("hunt")

// From the top: the letter, the answer that leads here, and the question that leads on.
#let (disc, gap, caption-height, pad) = (128pt, 14pt, 36pt, 18pt)
#let text-width = area.width - 2 * pad
#let room = area.height - disc - 2 * gap - 2 * (caption-height + pad) - 4pt
#let wall-sizes = (130, 112, 96, 84, 72, 64, 56, 50, 44).map(size => size * 1pt)
#let least-on-wall = 24pt

#let wall-size(texts, height, most, weight) = {
  let all-fit(size) = size <= most and texts.all(it => fits(it, size, text-width, height, weight: weight))
  let size = wall-sizes.find(all-fit)
  if size == none { size = common-size(texts, text-width, height, most, weight: weight) }
  // Better a word broken across lines than every poster in small print.
  if size == none or size < least-on-wall {
    size = common-size(texts, text-width, height, least-on-wall, weight: weight, test: fits.with(breaks: "anywhere"))
  }
  (height: height, weight: weight, size: if size == none { smallest } else { size })
}

// One size for all answers and one for all questions, sharing the page as suits them best.
// Of equals, the answer gets most: it is what pupils look for from across the room.
#let plan(posters) = {
  let plans = (0.5, 0.4, 0.3).map(share => (
    answer: wall-size(posters.map(it => it.answer), share * room, 130pt, "bold"),
    question: wall-size(posters.map(it => it.question), (1 - share) * room, 96pt, "regular"),
  ))
  plans.sorted(key: it => -calc.min(it.answer.size, it.question.size)).first()
}

#let panel(caption, typed, (height, weight, size), fill) = block(
  width: area.width,
  height: caption-height + height + pad,
  inset: (x: pad),
  radius: 16pt,
  stroke: 2pt,
  fill: fill,
  {
    block(height: caption-height, align(bottom, text(size: 20pt, caption)))
    let body = fitted(typed, size, text-width, height: height, weight: weight)
    block(width: text-width, height: height, align(center + horizon, body))
  },
)

#let poster-page(poster, part, plan) = {
  let letter = text(size: 96pt, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", poster.letter)
  let title = verbatim(title-of(part))
  let title-at(size) = block(width: area.width - disc - 24pt, text(size: size, weight: "bold", title))
  let size = (32pt, 24pt, 18pt).find(size => measure(title-at(size)).height < 0.65 * disc)
  grid(
    columns: (disc, 1fr),
    rows: disc,
    column-gutter: 24pt,
    align: horizon,
    block(width: disc, height: disc, radius: 50%, stroke: 4pt, align(center + horizon, letter)),
    {
      heading(title-at(if size == none { 14pt } else { size }))
      block(inset: (top: 4pt), text(size: 15pt, fill: quiet, words.on-poster))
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
  let top-row = 20pt
  let height = (area.height - measure(head).height - top-row - 2pt) / pages.first().len()
  let letter-box = rect(width: 28pt, height: 28pt, radius: 50%, stroke: 0.9pt)
  for steps in pages {
    pagebreak()
    head
    table(
      columns: (24pt, 52pt, 1fr, 130pt),
      rows: (top-row, ..(height,) * steps.len()),
      inset: (x: 4pt, y: 0pt),
      align: center + horizon,
      stroke: (x, y) => (y: 0.7pt, left: if x != 1 { 0.7pt }, right: if x != 0 { 0.7pt }),
      fill: (_, y) => if y == 0 { tint },
      table.header(..("", words.poster, words.working, words.answer).map(text.with(size: 10pt, weight: "bold"))),
      ..steps.map(step => (text(size: 10pt, fill: quiet, str(step)), letter-box, [], [])).flatten(),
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
  let stop(letter, ..style) = box(width: 22pt, height: 22pt, radius: 50%, stroke: 0.9pt, ..style, {
    align(center + horizon, text(size: 13pt, weight: "bold", letter))
  })
  let arrow = box(width: 13pt, height: 22pt, align(center + horizon, text(size: 9pt, "→")))
  let again = stop(order.first(), stroke: (paint: faint, thickness: 0.9pt, dash: "dashed"))
  let stops = order.map(letter => stop(letter) + arrow) + (again,)
  for line in in-even-groups(stops, 15) { block(inset: (y: 2pt), line.join()) }
}

#let key(part) = {
  key-head(part, phrase(words.set-up, posters: part.key.order.len()))
  route(part.key.order)
  block(inset: (top: 2pt, bottom: 8pt), text(size: 10pt, words.any-start))
  chain-table(visited(part), words.poster, words.go-to)
}

#let brief(part) = {
  block(inset: (bottom: 2pt), text(weight: "bold", part.key.order.join(" → ")))
  chain-brief(visited(part))
}
