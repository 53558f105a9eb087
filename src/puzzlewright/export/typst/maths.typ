// The pieces of a run of maths -> content. Each string in them is only ever text.
#import "data.typ": data
#import "styles.typ": pen, smallest, zero

#let script-size(size) = calc.max(smallest, 0.68 * size)
#let strut(above: zero, below: zero) = box(width: zero, height: above + below, baseline: below)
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
    let body = if base in (("∑",), ("∏",), ("∫",)) { math.display(symbol(base.first())) } else { inner(base) }
    if base in (("∑",), ("∏",), ("lim",)) { math.attach(math.limits(body), b: below, t: above) } else {
      math.attach(body, br: below, tr: above)
    }
  }
  for part in parts {
    if type(part) == str {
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
      let index = if part.index != () { small(part.index, size: calc.max(smallest, 0.55 * size)) }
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
      math.mat(..rows, delim: marks, align: side, augment: rules, row-gap: 0.45em, column-gap: 0.8em)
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
      let side = if part.kind in ("stack", "root") { 0.06em } else { zero }
      box(inset: (x: side, y: 0.1em), math.equation(alt: piece.typed, body))
    }
  }
}
