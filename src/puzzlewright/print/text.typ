// A teacher's text -> content at the largest size that fits its place.
// The text is only ever a string here: nothing typed is read as markup.
#import "data.typ": data

#let smallest = 8pt
#let sizes = (40, 36, 32, 28, 26, 24, 22, 20, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8.5, 8).map(
  size => size * 1pt,
)
#let endless = 1000cm

// Maths parts as they go inside an equation. Digits come from the text font, to match their weight.
#let formula(parts, size, weight) = {
  let inner(parts) = math.display(formula(parts, size, weight))
  for part in parts {
    if type(part) == str {
      text(font: data.fonts, weight: weight, part)
    } else if part.kind == "italic" {
      if weight == "bold" { math.bold(symbol(part.text)) } else { symbol(part.text) }
    } else if part.kind == "stack" {
      math.display(math.frac(inner(part.top), inner(part.bottom)))
    } else if part.kind == "power" {
      let raised = calc.max(smallest, 0.68 * size)
      let exponent = text(size: raised, math.display(formula(part.exponent, raised, weight)))
      math.attach(inner(part.base), tr: exponent)
    } else if part.kind == "brackets" {
      math.lr(symbol(part.open) + inner(part.body) + symbol(part.close))
    }
  }
}

#let unknown(letter) = math.equation(alt: letter, symbol(if letter == "l" { "ℓ" } else { letter }))

// What can be written along a line is plain text, which wraps and can be searched for.
#let maths(piece, size, weight) = {
  for part in piece.body {
    if type(part) == str { part } else if part.kind == "italic" {
      math.equation(alt: part.text, formula((part,), size, weight))
    } else {
      set text(top-edge: "bounds", bottom-edge: "bounds")
      let body = formula((part,), size, weight)
      box(inset: (y: 0.1em, x: if part.kind == "stack" { 0.06em } else { 0pt }), math.equation(alt: piece.typed, body))
    }
  }
}

// An item is a typed text, or a pair of one and a mark to follow it.
#let typed-in(item) = if type(item) == array { item.first() } else { item }

#let is-short-sum(piece) = type(piece) != str and piece.typed.clusters().len() <= 18

// `breaks` says where a line may end: at "spaces"; between "words", which keeps a short sum
// whole; at "syllables" too; or "anywhere".
#let say(item, size, weight: "regular", breaks: "spaces") = {
  let pieces = data.texts.at(typed-in(item))
  set text(size: size, weight: weight, hyphenate: breaks == "syllables")
  let body = for (index, piece) in pieces.enumerate() {
    let mark = if type(item) == array and index == pieces.len() - 1 { item.last() }
    let run = if type(piece) == str { piece } else { maths(piece, size, weight) } + mark
    if breaks == "words" and is-short-sum(piece) {
      context box(width: measure(run).width + 0.01pt, run)
    } else { run }
  }
  if breaks == "anywhere" {
    show regex("\S{7,}"): word => word.text.clusters().map(box).join()
    body
  } else { body }
}

// The room that an item takes on one line. Measuring is slow, so one measure serves for all
// sizes, except those at which a power stops shrinking. Like all that measures, it needs a context.
#let natural(item, size, weight: "regular") = {
  let has-power = typed-in(item).contains(regex("[\^_√∛\\\p{No}]"))
  let at = if has-power { calc.min(size, 12pt) } else { 12pt }
  let taken = measure(say(item, at, weight: weight))
  (width: taken.width * (size / at), height: taken.height * (size / at))
}

#let fits-one-line(item, size, width, height, weight: "regular") = {
  let taken = natural(item, size, weight: weight)
  taken.width < width - 0.05pt and taken.height <= height
}

#let fits(item, size, width, height, weight: "regular", breaks: "words") = {
  if fits-one-line(item, size, width, height, weight: weight) { return true }
  let line = natural(item, size, weight: weight)
  let pieces = data.texts.at(typed-in(item))
  let unbroken = breaks == "words" and pieces.len() == 1 and is-short-sum(pieces.first())
  let least-height = calc.max(line.height, 1.2 * size * (line.width / width))
  if unbroken or least-height > height { return false }
  // Wrapped text is measured narrower than its place, and overflowing text exactly as wide.
  let taken = measure(say(item, size, weight: weight, breaks: breaks), width: width)
  taken.width < width - 0.001pt and taken.height <= height
}

// The largest size up to `most` at which every item fits, or none.
#let common-size(items, width, height, most, weight: "regular", test: fits) = {
  let left = sizes.filter(size => size <= calc.max(most, smallest))
  for item in items.dedup() {
    while left != () and not test(item, left.first(), width, height, weight: weight) {
      left = left.slice(1)
    }
  }
  left.at(0, default: none)
}

// The item at `size`, with words broken only if they must be; none if it cannot fit.
#let squeezed(item, size, width, height, weight: "regular") = {
  if fits-one-line(item, size, width, height, weight: weight) {
    return say(item, size, weight: weight)
  }
  for breaks in ("words", "syllables", "anywhere") {
    if fits(item, size, width, height, weight: weight, breaks: breaks) {
      return say(item, size, weight: weight, breaks: breaks)
    }
  }
}

// The item in a place of this size. If it does not fit, it leaves a report instead, which Python
// asks for and turns into a refusal.
#let fitted(item, size, width, height: endless, weight: "regular", hint: "Shorten it.") = {
  let body = squeezed(item, size, width, height, weight: weight)
  if body == none [#metadata((text: typed-in(item), hint: hint))<misfit>] else {
    block(width: width, body)
  }
}

// Titles, instructions and codes print exactly as typed; an endless word breaks at the margin.
#let verbatim(typed) = {
  show regex("\S{24,}"): word => word.text.clusters().map(box).join()
  typed
}
