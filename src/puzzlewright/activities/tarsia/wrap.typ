// A teacher's text -> lines that fit the zone between a piece's edge and its centre.
// Typst wraps only to rectangles, so each word is measured once and lines are filled here.
#import "/export/typst/data.typ": data
#import "/export/typst/drawn.typ": drawn, is-drawn, usual-unit
#import "/export/typst/maths.typ": maths
#import "/export/typst/styles.typ": measuring-size, smallest, text-sizes, zero
#import "/export/typst/text.typ": (
  amount, any-rtl, fits, has-drawing, in-script, is-short-sum, say, sizes-up-to, squeezed,
)

// In ems, in the text font.
#let space = 0.26
#let unspaced = regex("[\\p{Thai}\\p{Han}\\p{Hiragana}\\p{Katakana}]")

// The width of a zone at this height above its edge, less a gap beside each neighbour.
#let width-at(zone, height) = zone.side * (1 - height / zone.radius) - zone.gaps

#let in-short-bracket(word) = {
  let written = word.filter(it => type(it) == str).sum(default: "")
  written.matches("(").len() > written.matches(")").len() and written.matches(" ").len() < 4
}

// Whether the last of these words stays with the one before: a unit, a time's minutes, or a French stop.
#let clings(words) = {
  let last-few = words.slice(calc.max(0, words.len() - 3)).join(" ")
  let ends-amount = last-few.matches(amount).any(it => it.end > last-few.len() - words.last().len())
  ends-amount or words.last() in ("?", "!", ";", "»")
}

// Words, each a list of the pieces that it is set from. A short sum, bracket or amount is one
// word, and so is any sum within right-to-left text.
#let split-words(typed) = {
  let words = ((),)
  for piece in data.texts.at(typed) {
    let is-text = type(piece) == str
    if not is-text and (is-drawn(piece) or is-short-sum(piece) or typed.contains(any-rtl)) {
      words.last().push(piece)
      continue
    }
    for part in if is-text { (piece,) } else { piece.body } {
      let bits = if type(part) == str { part.split(regex("[ \t\n]")) } else { (piece + (body: (part,)),) }
      for (index, bit) in bits.enumerate() {
        if index > 0 {
          let stays = if is-text { clings(bits.slice(0, index + 1)) } else { in-short-bracket(words.last()) }
          if stays { words.last().push(" ") } else { words.push(()) }
        }
        if bit != "" { words.last().push(bit) }
      }
    }
  }
  words.filter(word => word != ())
}

#let run(pieces, typed, size, weight, hollow: false) = text(size: size, weight: weight, in-script(typed, {
  for piece in pieces {
    if type(piece) == str { piece } else if is-drawn(piece) {
      drawn(piece, size, usual-unit(size), hollow: hollow)
    } else if typed.contains(any-rtl) {
      box(text(dir: ltr, maths(piece, size, weight)))
    } else { maths(piece, size, weight) }
  }
}))

// A text with its words' room in ems. Powers stop shrinking below 12 pt, so a word that has one is
// measured at the smallest size too. Needs a context.
#let measured(typed, weight) = {
  let has-power = typed.contains(regex("[\^_√∛\\\p{No}]"))
  let words = split-words(typed).map(pieces => {
    let at(size) = {
      let taken = measure(run(pieces, typed, size, weight, hollow: true))
      (taken.width / size, taken.height / size)
    }
    let large = at(measuring-size)
    let is-plain = not has-power or pieces.all(it => type(it) == str)
    // A diagram stops shrinking too, and is large enough for the difference to matter.
    let exact = if pieces.any(is-drawn) { text-sizes.map(size => (repr(size), at(size))).to-dict() }
    (pieces: pieces, large: large, small: if is-plain { large } else { at(smallest) }, exact: exact)
  })
  (typed: typed, weight: weight, words: words)
}

// The same for a label of the sheet's own, which stands in for a question.
#let labelled(label) = {
  let taken = measure(text(size: measuring-size, label))
  let room = (taken.width / measuring-size, taken.height / measuring-size)
  (typed: label, weight: "regular", words: ((pieces: (label,), large: room, small: room, exact: none),))
}

// Every text on the pieces, measured, by its kind and then as typed.
#let entries-of(pupil) = {
  let entries = (question: (:), answer: (:))
  for edge in pupil.pieces.flatten().filter(edge => edge != none) {
    let weight = if edge.kind == "answer" { "bold" } else { "regular" }
    entries.at(edge.kind).insert(edge.text, measured(edge.text, weight))
  }
  entries
}

// Lines from the edge inwards, or none. A text stands on its edge, so its last line is filled
// first; one that is `hanging` from its edge starts there.
#let lines-of(entry, size, zone, hanging) = {
  let (lines, base) = ((), zone.base)
  let (pieces, width, height) = ((), zero, zero)
  for word in if hanging { entry.words } else { entry.words.rev() } {
    let (wide, tall) = if word.exact != none { word.exact.at(repr(size)) } else {
      if size < measuring-size { word.small } else { word.large }
    }
    let (wider, taller) = (width + (space + wide) * size, calc.max(height, tall * size))
    if pieces != () and wider <= width-at(zone, base + taller) and base + taller <= zone.top {
      pieces = if hanging { (..pieces, " ", ..word.pieces) } else { (..word.pieces, " ", ..pieces) }
      (width, height) = (wider, taller)
      continue
    }
    if pieces != () { lines.push((pieces: pieces, width: width, height: height)) }
    base += height
    (pieces, width, height) = (word.pieces, wide * size, tall * size)
    if base + height > zone.top or width > width-at(zone, base + height) { return none }
  }
  (..lines, (pieces: pieces, width: width, height: height))
}

// A rectangle in the zone, for a script without spaces or, at the last, a word that must be broken.
#let rectangle-for(entry, size, zone) = {
  let (typed, weight) = entry
  if typed not in data.texts or has-drawing(typed) or size > smallest and not typed.contains(unspaced) { return none }
  for share in (0.5, 0.75, 1) {
    let height = share * (zone.top - zone.base)
    let width = width-at(zone, zone.base + height)
    let body = if size == smallest { squeezed(typed, size, width, height, weight: weight) } else if (
      fits(typed, size, width, height, weight: weight)
    ) { say(typed, size, weight: weight, breaks: "words") }
    if body != none { return ((body: body, width: width, height: height),) }
  }
}

#let wrapped(entry, size, zone, hanging: false) = {
  let lines = lines-of(entry, size, zone, hanging)
  if lines == none { rectangle-for(entry, size, zone) } else { lines }
}

// The same number of lines in as narrow a zone as holds them, so that no word is stranded.
#let balanced(entry, size, zone) = {
  let best = wrapped(entry, size, zone)
  if best == none or best.len() == 1 { return best }
  for step in range(1, 12) {
    let lines = lines-of(entry, size, zone + (gaps: zone.gaps + step * 0.04 * zone.side), false)
    if lines == none or lines.len() > best.len() { break }
    best = lines
  }
  best
}

// The largest size up to `most` at which every entry fits each way that it may lie, or none.
#let size-for(entries, zone, most, ways: (false,)) = {
  let left = sizes-up-to(most)
  let fit(entry, size) = ways.all(way => wrapped(entry, size, zone, hanging: way) != none)
  for entry in entries {
    while left != () and not fit(entry, left.first()) { left = left.slice(1) }
  }
  // A smaller size can break a text's lines less luckily.
  left.find(size => entries.all(entry => fit(entry, size)))
}

// The lines, in reading order, as a block as wide as the edge.
#let set-lines(lines, entry, size, zone, hanging: false) = {
  let top = zero
  for line in if hanging { lines } else { lines.rev() } {
    let (width, body) = if "body" in line { (line.width, line.body) } else {
      (zone.side, run(line.pieces, entry.typed, size, entry.weight))
    }
    let seat = if "body" not in line { horizon } else if hanging { alignment.top } else { bottom }
    let body = block(width: width, height: line.height, align(center + seat, body))
    place(dx: (zone.side - width) / 2, dy: top, body)
    top += line.height
  }
}
