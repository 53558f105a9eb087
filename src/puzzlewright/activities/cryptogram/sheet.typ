// A cryptogram -> its equations with room for working, then the story's blanks; and its key.
#import "/export/typst/blanks.typ": blank-lines, direction-of, lines-height
#import "/export/typst/data.typ": capitals, settings-of, words-of
#import "/export/typst/maths.typ": unknown
#import "/export/typst/page.typ": area, chip, key-head, sheet-head, subheading
#import "/export/typst/styles.typ": (
  blank-widths, column-width, faint, key-size, pen, radii, smallest, spacing, tint, type-size, zero,
)
#import "/export/typst/tables.typ": key-table
#import "/export/typst/text.typ": fitted, natural, verbatim

#let words = words-of("cryptogram")

#let gap = spacing.usual
#let size = calc.max(smallest, key-size.lead)
// A line of a card: its equation, or its tag and the blank for its solution.
#let line-height = size + gap + spacing.tight

// A letter's own tag is a capital, which cannot be taken for a digit or for the unknown.
#let tag(clue, small: type-size.small) = text(weight: "bold", if clue.symbol == clue.unknown { capitals(clue.symbol) } else {
  set text(size: small) if clue.symbol in words.labels
  "[" + words.labels.at(clue.symbol, default: clue.symbol) + "]"
})

#let card-width(columns) = (area.width + gap) / columns - gap
#let answer-line(clue) = [#unknown(clue.unknown) = #box(line(length: column-width.narrow, stroke: pen.thin))]

// A card is two columns wide if its equation would wrap, or its tag would reach its blank.
#let span-of(clue, columns) = {
  let foot = measure(tag(clue) + answer-line(clue)).width + gap + spacing.tight
  if calc.max(natural(clue.equation, size).width, foot) + 2 * gap < card-width(columns) { 1 } else { 2 }
}

// Each card's place: `x` and `y`, and the columns that it spans.
#let places-of(clues, columns) = {
  let (x, y) = (0, 0)
  for span in clues.map(clue => span-of(clue, columns)) {
    if x + span > columns { (x, y) = (0, y + 1) }
    ((x: x, y: y, colspan: span),)
    x += span
  }
}
#let rows-for(clues, columns) = places-of(clues, columns).last().y + 1

#let equations(clues, columns, height) = {
  let card(clue, width) = block(width: width, height: height, radius: radii.tile, stroke: pen.thin + faint, {
    set text(dir: ltr)
    place(dx: gap, dy: spacing.close, fitted(clue.equation, size, width - 2 * gap))
    let corners = (top-right: radii.tile, bottom-left: radii.tile)
    place(bottom + left, box(fill: tint, radius: corners, inset: (x: gap), {
      box(height: line-height - gap, align(horizon, tag(clue)))
    }))
    place(bottom + right, dx: -gap, dy: -spacing.close, answer-line(clue))
  })
  let cell((clue, place)) = {
    grid.cell(..place, breakable: false, card(clue, place.colspan * (card-width(columns) + gap) - gap))
  }
  grid(columns: (card-width(columns),) * columns, gutter: gap, ..clues.zip(places-of(clues, columns)).map(cell))
}

#let pupil(part) = {
  let (lines, equations: clues) = part.pupil
  let cell(place) = if type(place) == str { (under: place, letter: none) } else { place }
  let lines = lines.map(line => line.map(word => word.map(cell)))
  // A hidden space is a blank like any other, so no gap may show where it falls.
  let spaced = clues.all(clue => clue.symbol != " ")
  let head = sheet-head(part, words.instructions)
  let heading = subheading(words.story)
  let story-height(pitch) = measure(heading).height + lines-height(lines, area.width, pitch, spaced)
  let dir = direction-of(clues.map(clue => clue.symbol))
  let story(pitch) = heading + blank-lines(lines, area.width, pitch, spaced, dir: dir)
  let tightest = line-height + calc.max(line-height, ..clues.map(clue => natural(clue.equation, size).height))
  let room = area.height - measure(head).height - spacing.hair
  // How high a card can be, if this much else shares its page.
  let card(columns, beside) = calc.min((room - beside + gap) / rows-for(clues, columns) - gap, 5 * line-height)
  let above-story(pitch) = story-height(pitch) + spacing.section
  let usual = if rows-for(clues, 3) < rows-for(clues, 2) { 3 } else { 2 }
  // One page is worth narrower blanks, more columns and, at the last, no room for working.
  for (working, pitches) in ((spacing.wide, blank-widths.slice(1, 5)), (zero, blank-widths.slice(4))) {
    for columns in (usual, usual + 1) {
      let pitch = pitches.find(pitch => card(columns, above-story(pitch)) >= tightest + working)
      if pitch != none {
        return head + equations(clues, columns, card(columns, above-story(pitch))) + v(spacing.section) + story(pitch)
      }
    }
  }
  let (columns, overleaf) = (usual, blank-widths.find(pitch => story-height(pitch) < area.height))
  if overleaf != none and card(columns, zero) >= tightest {
    head + equations(clues, columns, card(columns, zero)) + pagebreak() + story(overleaf)
  } else {
    head + equations(clues, columns, tightest) + v(spacing.section) + story(blank-widths.last())
  }
}

#let key(part) = {
  key-head(part, words.key-remark)
  let story = text(size: key-size.subhead, verbatim(part.key.message))
  block(width: 100%, inset: spacing.wide, radius: radii.card, stroke: pen.plain, story)
  v(spacing.section)
  let columns = ((words.character, column-width.wide), (words.equation, 1), (words.solution, column-width.medium))
  key-table(columns, part.pupil.equations.map(clue => {
    let number = text(weight: "bold", str(part.key.values.at(clue.symbol)))
    (tag(clue, small: key-size.small), (typed: clue.equation), number)
  }))
}

#let brief(part) = {
  let entries = part.pupil.equations.map(clue => {
    chip[#tag(clue, small: key-size.small) #part.key.values.at(clue.symbol)]
  })
  if settings-of("cryptogram").serial { block(inset: (bottom: spacing.tight), verbatim(part.key.message)) }
  entries.join(" ")
}
