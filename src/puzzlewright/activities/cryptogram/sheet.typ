// A cryptogram -> its equations with room for working, then the story's blanks; and its key.
#import "/export/typst/blanks.typ": blank-lines, direction-of, lines-height
#import "/export/typst/data.typ": words-of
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
#let tag(clue, small: type-size.small) = text(weight: "bold", if clue.symbol == clue.unknown { upper(clue.symbol) } else {
  set text(size: small) if clue.symbol in words.labels
  "[" + words.labels.at(clue.symbol, default: clue.symbol) + "]"
})

#let card-width(columns) = (area.width + gap) / columns - gap
#let answer-line(clue) = [#unknown(clue.unknown) = #box(line(length: column-width.narrow, stroke: pen.thin))]

// The counts of columns that keep every equation on one line and every tag clear of its blank.
#let columns-for(clues) = {
  let needed = calc.max(..clues.map(clue => {
    calc.max(natural(clue.equation, size).width, measure(tag(clue) + answer-line(clue)).width + 2 * gap)
  }))
  let counts = (3, 4).filter(columns => needed + 2 * gap < card-width(columns))
  if counts == () { (2,) } else { counts }
}

#let equations(clues, columns, height) = {
  let width = card-width(columns)
  let card(clue) = block(width: width, height: height, radius: radii.tile, stroke: pen.thin + faint, {
    set text(dir: ltr)
    place(dx: gap, dy: spacing.close, fitted(clue.equation, size, width - 2 * gap))
    let corners = (top-right: radii.tile, bottom-left: radii.tile)
    place(bottom + left, box(fill: tint, radius: corners, inset: (x: gap), {
      box(height: line-height - gap, align(horizon, tag(clue)))
    }))
    place(bottom + right, dx: -gap, dy: -spacing.close, answer-line(clue))
  })
  set grid.cell(breakable: false)
  grid(columns: columns, gutter: gap, ..clues.map(card))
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
  let card(columns, beside) = calc.min((room - beside + gap) / calc.ceil(clues.len() / columns) - gap, 5 * line-height)
  let above-story(pitch) = story-height(pitch) + spacing.section
  let counts = columns-for(clues)
  // One page is worth narrower blanks, more columns and, at the last, no room for working.
  for (working, pitches) in ((spacing.wide, blank-widths.slice(1, 5)), (zero, blank-widths.slice(4))) {
    for columns in counts {
      let pitch = pitches.find(pitch => card(columns, above-story(pitch)) >= tightest + working)
      if pitch != none {
        return head + equations(clues, columns, card(columns, above-story(pitch))) + v(spacing.section) + story(pitch)
      }
    }
  }
  let (columns, overleaf) = (counts.first(), blank-widths.find(pitch => story-height(pitch) < area.height))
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
  entries.join(" ")
}
