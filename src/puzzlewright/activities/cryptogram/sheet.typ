// A cryptogram -> its equations with room for working, then the story's blanks; and its key.
#import "/export/typst/blanks.typ": blank-lines, direction-of, lines-height
#import "/export/typst/data.typ": words-of
#import "/export/typst/maths.typ": unknown
#import "/export/typst/page.typ": area, chip, faint, key-head, sheet-head, subheading, tint
#import "/export/typst/tables.typ": key-table
#import "/export/typst/text.typ": fitted, natural, verbatim

#let words = words-of("cryptogram")

#let pitches = (34pt, 31pt, 28pt, 26pt, 24pt, 22pt, 21pt, 20pt)
#let gap = 6pt
#let size = 13pt

// A letter's own tag is a capital, which cannot be taken for a digit or for the unknown.
#let tag(clue) = text(weight: "bold", if clue.symbol == clue.unknown { upper(clue.symbol) } else {
  set text(size: 8.5pt) if clue.symbol in words.labels
  "[" + words.labels.at(clue.symbol, default: clue.symbol) + "]"
})

#let equations(clues, height) = {
  let width = (area.width - 2 * gap) / 3
  let card(clue) = block(width: width, height: height, radius: 5pt, stroke: 0.6pt + faint, {
    place(dx: 7pt, dy: 3pt, fitted(clue.equation, size, width - 14pt))
    place(bottom + left, box(fill: tint, radius: (top-right: 5pt, bottom-left: 5pt), inset: (x: 6pt), {
      box(height: 15pt, align(horizon, tag(clue)))
    }))
    place(bottom + right, dx: -7pt, dy: -3pt, {
      [#unknown(clue.unknown) = #box(line(length: 28pt, stroke: 0.7pt))]
    })
  })
  set grid.cell(breakable: false)
  grid(columns: 3, gutter: gap, ..clues.map(card))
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
  let tightest = 21pt + calc.max(21pt, ..clues.map(clue => natural(clue.equation, size).height))
  let rows = calc.ceil(clues.len() / 3)
  let room = area.height - measure(head).height - 1pt
  // How high a card can be, if this much else shares its page.
  let card(beside) = calc.min((room - beside + gap) / rows - gap, 110pt)

  head
  let together = pitches.slice(1, 5).find(pitch => card(story-height(pitch) + 14pt) >= tightest + 10pt)
  let overleaf = pitches.find(pitch => story-height(pitch) < area.height)
  if together != none {
    equations(clues, card(story-height(together) + 14pt)) + v(14pt) + story(together)
  } else if overleaf != none and card(0pt) >= tightest {
    equations(clues, card(0pt)) + pagebreak() + story(overleaf)
  } else {
    equations(clues, tightest) + v(14pt) + story(pitches.last())
  }
}

#let key(part) = {
  key-head(part, words.key-remark)
  let story = verbatim(part.key.message)
  block(width: 100%, inset: 11pt, radius: 9pt, stroke: 1.1pt, text(size: 12pt, story))
  v(14pt)
  let columns = ((words.character, 72pt), (words.equation, 1), (words.solution, 50pt))
  key-table(columns, part.pupil.equations.map(clue => {
    let number = text(weight: "bold", str(part.key.values.at(clue.symbol)))
    (tag(clue), (typed: clue.equation), number)
  }))
}

#let brief(part) = {
  let entries = part.pupil.equations.map(clue => {
    chip[#tag(clue) #part.key.values.at(clue.symbol)]
  })
  entries.join(" ")
}
