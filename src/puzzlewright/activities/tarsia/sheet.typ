// A tarsia -> sheets of pieces to cut out. The keys are in key.typ.
#import "/export/typst/data.typ": data, phrase, settings-of, words-of
#import "/export/typst/page.typ": area, instructions-or, piece-mark, title-of
#import "/export/typst/questions.typ": label-for, question-page
#import "/export/typst/styles.typ": (
  column-width, cut-clearance, endless, grown, pen, piece-side, smallest, spacing, tint, type-size,
)
#import "/export/typst/text.typ": has-drawing, is-only-drawn, misfit, needs-room, verbatim
#import "key.typ": brief, key
#import "pieces.typ": (
  along-edge, border, centred, is-ambiguous, outline-of, panel, seated, side-within, spread, strip-height,
  turned, underscore, zone-of,
)
#import "wrap.typ": balanced, entries-of, labelled, size-for, wrapped

#let words = words-of("tarsia")
#let settings = settings-of("tarsia")
#let comfortable = type-size.small

#let head(part, is-listed) = {
  let (outline, pieces) = part.pupil
  let how = phrase(words.how, pieces: pieces.len()) + " " + words.at(settings.rim)
  let how = how + if is-listed { " " + words.listed }
  let title = title-of(part)
  let wording = {
    let size = if title.clusters().len() > 30 { type-size.large } else { type-size.headline }
    block(heading(text(size: size, weight: "bold", verbatim(title))))
    v(spacing.tight)
    block(text(size: type-size.note, instructions-or(part, how)))
  }
  let side = side-within(outline, column-width.wide, column-width.long)
  let picture = outline-of(outline, side, (thickness: pen.thin, join: "round"), fill: tint)
  let row = grid(columns: (1fr, auto), column-gutter: spacing.section, align: horizon, wording, picture)
  block(width: area.width, inset: (bottom: spacing.wide), row)
}

// The largest pieces of which `count` fit the room. They lie in strips, across or down the page.
#let packing(sides, count, room, most) = {
  let ways = for down in if sides == 3 { (false, true) } else { (false,) } {
    let (along, across) = if down { (room.height, room.width) } else { (room.width, room.height) }
    for strips in range(1, 5) {
      let each = calc.ceil(count / strips)
      let length = if sides == 3 { (each + 1) / 2 } else { each }
      let side = calc.min(along / length, across / (strips * strip-height(sides)), most)
      ((side: side, count: count, each: each, down: down),)
    }
  }
  ways.sorted(key: way => -way.side).first()
}

// The fewest pages on which the pieces are large and their text is comfortable; failing that,
// legible; failing that, the largest pieces, so that only what fits nowhere is refused.
#let plan(pupil, entries, room, mark, most: piece-side.most) = {
  let (sides, count) = (pupil.outline.sides, pupil.pieces.len())
  let step = 360deg / sides
  let hub = (mark.width * calc.sin(step) + mark.height * calc.abs(calc.cos(step))) / 2 + spacing.tight
  let ways = range(1, count + 1).map(pages => packing(sides, calc.ceil(count / pages), room, most))
  let plans = ()
  for way in ways.filter(way => way.side >= piece-side.least).dedup(key: way => way.side) {
    let zone = zone-of(sides, way.side, cut-clearance, calc.max(hub, 1.5 * smallest))
    let question = size-for(entries.question.values(), zone, way.side / 9.5)
    let most = if question == none { smallest } else { calc.min(1.5 * question, way.side / 8.5) }
    let sizes = (question: question, answer: size-for(entries.answer.values(), zone, most))
    plans.push((..way, zone: zone, sizes: sizes))
    if sizes.values().all(size => size != none and size >= comfortable) { return plans.last() }
  }
  plans.filter(it => none not in it.sizes.values()).at(0, default: plans.last())
}

// Diagrams and large print may be too much for the largest piece. Then the questions with diagrams,
// and any other that cannot fit, give way to numbers. For answers, the pieces outgrow the usual limit.
#let arrange(part) = {
  let (entries, mark) = (entries-of(part.pupil), piece-mark(part, grown(column-width.long)))
  let with(entries, listed, ..limit) = {
    let head = head(part, listed != ())
    let room = (width: area.width - pen.plain, height: area.height - measure(head).height - pen.plain)
    let plan = plan(part.pupil, entries, room, measure(mark), ..limit)
    (head: head, mark: mark, room: room, entries: entries, listed: listed, plan: plan)
  }
  let way = with(entries, ())
  if not needs-room(entries.question.keys() + entries.answer.keys()) { return way }
  let is-poor(size) = size == none or size < comfortable
  if is-poor(way.plan.sizes.question) {
    let stays(typed) = not has-drawing(typed) and wrapped(entries.question.at(typed), comfortable, way.plan.zone) != none
    let listed = entries.question.keys().filter(typed => not stays(typed)).enumerate(start: 1)
    for (number, typed) in listed { entries.question.at(typed) = labelled(label-for(number)) }
    way = with(entries, listed)
  }
  if way.plan.sizes.answer == none { with(entries, way.listed, most: endless) } else { way }
}

#let edge-text(entry, size, zone) = {
  let size = if size == none { smallest } else { size }
  // A diagram alone is as large as its edge has room for.
  let own = if entry.typed in data.texts and is-only-drawn(entry.typed) { size-for((entry,), zone, type-size.title) }
  let size = if own == none { size } else { own }
  let lines = balanced(entry, size, zone)
  if lines == none { return misfit(entry.typed) }
  along-edge(lines, entry, size, zone)
  if is-ambiguous(entry.typed) { underscore(lines, size, zone) }
}

#let face(piece, entries, plan) = for (index, edge) in piece.enumerate() {
  turned(index * 360deg / piece.len(), {
    panel(plan.zone, edge != none and edge.kind == "answer")
    if edge != none { edge-text(entries.at(edge.kind).at(edge.text), plan.sizes.at(edge.kind), plan.zone) }
  })
}

// Every page has the same seats, so that a stack can be cut at once.
#let seats-of(sides, plan) = {
  let cells = range(plan.count).map(index => (calc.quo(index, plan.each), calc.rem(index, plan.each)))
  let (seats, width, height) = spread(sides, cells)
  let margin = (area.width / plan.side - if plan.down { height } else { width }) / 2
  seats.map(seat => if plan.down { (x: margin + seat.y, y: width - seat.x, angle: seat.angle - 90deg) } else {
    seat + (x: margin + seat.x)
  })
}

#let pupil(part) = {
  let (outline, pieces) = part.pupil
  let (head, mark, room, entries, listed, plan) = arrange(part)
  let seats = seats-of(outline.sides, plan)
  let cut = border(outline.sides, plan.side, stroke: (thickness: pen.plain, join: "round"))
  for (index, sheet) in pieces.chunks(plan.count).enumerate() {
    if index > 0 { pagebreak() }
    head
    block(width: area.width, height: room.height, {
      for (piece, seat) in sheet.zip(seats) {
        seated(seat, plan.side, face(piece, entries, plan))
        seated(seat + (angle: if plan.down { -90deg } else { 0deg }), plan.side, centred(mark))
      }
      for seat in seats.slice(0, sheet.len()) { seated(seat, plan.side, cut) }
    })
  }
  if listed != () { pagebreak() + question-page(listed) }
}
