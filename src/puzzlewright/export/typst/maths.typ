// The pieces of a run of maths -> content. Each string in them is only ever text.
#import "data.typ": data
#import "styles.typ": least-beside, pen, zero

#let script-size(size) = calc.max(least-beside(size), 0.68 * size)
#let strut(above: zero, below: zero) = box(width: zero, height: above + below, baseline: below)
#let large = ("∑", "∏", "∫")
#let has-stack(parts) = parts.any(part => type(part) != str and part.kind == "stack")

// Maths parts as they go inside an equation. Digits come from the text font, to match their weight.
// Each part is given its size outright, since Typst's own scripts would shrink without limit.
// `headroom` keeps the top line clear of a root's bar.
#let formula(parts, size, weight, headroom: false) = {
  if headroom { strut(above: 0.8 * size) }
  let inner(parts) = math.display(formula(parts, size, weight))
  let small(parts, size: script-size(size)) = {
    text(size: size, math.display(formula(parts, size, weight)))
  }
  let attached(base, below, above) = {
    let body = if base in (("⟶",), ("⇌",)) { math.stretch(symbol(base.first())) } else { inner(base) }
    if base in (("∑",), ("∏",), ("lim",), ("⟶",), ("⇌",)) { math.attach(math.limits(body), b: below, t: above) } else {
      math.attach(body, br: below, tr: above)
    }
  }
  for part in parts {
    if part in large {
      math.display(symbol(part))
    } else if type(part) == str {
      text(font: data.fonts, weight: weight, part)
    } else if part.kind == "italic" {
      // As content, since two bare symbols would join into one upright string.
      let letter = [#symbol(part.text)]
      if weight == "bold" { math.bold(letter) } else { letter }
    } else if part.kind == "stack" {
      let top = math.display(formula(part.top, size, weight, headroom: headroom))
      math.display(math.frac(top, inner(part.bottom)))
    } else if part.kind == "power" {
      let base = part.base.at(0, default: "")
      // Left alone, a fraction sits so low that 8 to the third looks like eight and a third.
      let lift = if has-stack(part.exponent) { strut(below: 0.75 * size) }
      let exponent = small(part.exponent) + lift
      if part.base.len() == 1 and type(base) != str and base.kind == "subscript" {
        attached(base.base, small(base.index), exponent)
      } else {
        attached(part.base, none, exponent)
      }
    } else if part.kind == "subscript" {
      attached(part.base, small(part.index), none)
    } else if part.kind == "root" {
      let index = if part.index != () { small(part.index, size: calc.max(least-beside(size), 0.55 * size)) }
      let body = math.display(formula(part.body, size, weight, headroom: true))
      math.inline(math.root(index, body + h(0.06em)))
    } else if part.kind == "accent" {
      let body = inner(part.body)
      if part.mark == "\u{305}" { math.overline(body) } else if part.mark == "underline" {
        math.underline(body)
      } else if part.mark == "bold" { formula(part.body, size, "bold") } else if part.mark == "box" {
        box(stroke: pen.thin, inset: (x: 0.2em), outset: (y: 0.2em), math.equation(alt: " ", body))
      } else { math.accent(body, part.mark) }
    } else if part.kind == "grid" {
      let rows = part.rows.map(row => row.map(inner))
      let between(count) = range(1, if part.layout == "ruled" { count } else { 0 })
      let rules = (hline: between(rows.len()), vline: between(rows.first().len()), stroke: pen.thin)
      let marks = (part.open, part.close).map(mark => if mark != "" { mark })
      let side = if part.layout == "left" { left } else { center }
      let gap = if part.layout == "ruled" { 0.8em } else { 0.45em }
      math.mat(..rows, delim: marks, align: side, augment: rules, row-gap: gap, column-gap: gap + 0.35em)
    } else if part.kind == "brackets" {
      math.lr(symbol(part.open) + inner(part.body) + symbol(part.close))
    }
  }
}

#let unknown(letter) = math.equation(alt: letter, symbol(if letter == "l" { "ℓ" } else { letter }))

// What can be written along a line is plain text, which can be searched for.
#let inline(part, alt, size, weight) = if type(part) == str and part not in large { part } else {
  let kind = if part in large { "large" } else { part.kind }
  let body = formula((part,), size, weight)
  if kind == "italic" { return math.equation(alt: part.text, body) }
  set text(top-edge: "bounds", bottom-edge: "bounds")
  let side = if kind in ("stack", "root") { 0.06em } else { zero }
  box(inset: (x: side, y: 0.1em), math.equation(alt: alt, body))
}

#let unbreakable = regex("[ ∑∏∫]|[^ ∑∏∫]+")

// A line breaks only at a space, never between the 2 and the NH₃ of 2NH₃.
#let maths(piece, size, weight) = {
  let cut(part) = if type(part) == str {
    part.matches(unbreakable).map(found => found.text)
  } else { part }
  let word(parts) = {
    let body = parts.map(part => inline(part, piece.typed, size, weight)).join()
    if parts.len() > 1 { box(body) } else { body }
  }
  piece.body.map(cut).flatten().split(" ").map(word).join(" ")
}
