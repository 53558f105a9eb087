// A teacher's text -> content at the largest size that fits its place.
// The text is only ever a string here: nothing typed is read as markup.
#import "data.typ": data, sheet-direction
#import "drawing.typ": drawing
#import "maths.typ": maths
#import "picture.typ": picture
#import "styles.typ": emoji-scale, endless, measuring-size, smallest, text-sizes, tolerance, type-size

#let sizes-up-to(most) = text-sizes.filter(size => size <= calc.max(most, smallest))
// Line boxes that hold accents and descenders, so that measuring a text measures its ink.
#let line-edges = (top-edge: 0.96em, bottom-edge: -0.26em)
// The height of a line of plain text, in ems.
#let plain-line = (line-edges.top-edge - line-edges.bottom-edge) / 1em

// An item is a typed text, or a pair of one and a mark to follow it.
#let typed-in(item) = if type(item) == array { item.first() } else { item }

#let any-rtl = regex("[\u{590}-\u{8ff}\u{fb1d}-\u{fdff}\u{fe70}-\u{fefc}]")
// Arabic, Devanagari and Thai.
#let tall-script = regex("[\u{600}-\u{97f}\u{e00}-\u{e7f}]")
// Large patterns are slow to build, so they are built only for a text that needs them.
#let has-run-of(least, typed) = typed.len() >= least and typed.split().any(it => it.len() >= least)
// Lets a line end anywhere in a word of at least this many letters.
// Arabic would come apart between letters, and Thai and Chinese break by their own rules.
#let splittable(least, body) = {
  let letter = "[\\p{Latin}\\p{Greek}\\p{Cyrillic}\\p{Hebrew}\\p{N}\\p{P}\\p{Sm}]"
  show regex(letter + "{" + str(least) + ",}"): word => word.text.clusters().map(box).join()
  body
}

// By its first letter, unless that only starts a word that is explained at length in Latin letters.
#let runs-rtl(typed) = (
  typed.contains(any-rtl)
    and typed.contains(regex("^\\P{L}*[\\p{Arabic}\\p{Hebrew}]"))
    and typed.matches(regex("\\p{Latin}")).len() <= 2 * typed.matches(any-rtl).len()
)

// Some scripts run the other way, and some need more room between lines.
#let in-script(typed, body) = {
  set text(dir: if runs-rtl(typed) { rtl } else { ltr })
  set text(top-edge: 1.15em, bottom-edge: -0.45em) if typed.contains(tall-script)
  body
}

#let is-drawn(piece) = type(piece) != str and piece.kind != "maths"
#let drawn(piece, size) = if piece.kind == "picture" { picture(piece, size) } else { drawing(piece, size) }
#let has-drawing(typed) = typed != none and typed.contains("[") and data.texts.at(typed).any(is-drawn)
#let is-short-sum(piece) = type(piece) != str and not is-drawn(piece) and piece.typed.clusters().len() <= 18

// A number and the short unit that should stay on its line, with any signs that touch them.
#let amount = regex("[!-~£€−]*[0-9] (?:[mck]?m[²³]?|[mk]?g|[mc]?l|[ap]m|°[CF]|d\\.p|s\\.f)\\b[!-~]*")
#let unbroken(run) = context box(width: measure(run).width + tolerance, run)

#let high-sign = regex("[\u{231a}-\u{2b55}\u{1f000}-\u{1faff}]")
#let only-emoji(typed) = typed.contains(high-sign) and typed.clusters().all(it => {
  it == " " or it.contains(regex("[\\p{Emoji_Presentation}\u{fe0f}\u{1f300}-\u{1faff}]"))
})

// `breaks` says where a line may end: at "spaces"; between "words", which keeps a short sum or
// an amount whole; at "syllables" too; or "anywhere".
#let say(item, size, weight: "regular", breaks: "spaces") = {
  let pieces = data.texts.at(typed-in(item))
  set text(size: size, weight: weight, hyphenate: breaks == "syllables")
  if only-emoji(typed-in(item)) {
    let mark = if type(item) == array { text(size: size, item.last()) }
    return text(size: emoji-scale * size, typed-in(item)) + mark
  }
  let body = for (index, piece) in pieces.enumerate() {
    let mark = if type(item) == array and index == pieces.len() - 1 { item.last() }
    let run = if type(piece) == str { piece } else if is-drawn(piece) { drawn(piece, size) } else {
      maths(piece, size, weight)
    } + mark
    if is-drawn(piece) { run } else if type(piece) != str and typed-in(item).contains(any-rtl) {
      // Maths keeps its own direction, or 5 − 3 would read 3 − 5.
      box(text(dir: ltr, maths(piece, size, weight))) + mark
    } else if breaks == "words" and is-short-sum(piece) {
      unbroken(run)
    } else if breaks == "words" and type(piece) == str and not typed-in(item).contains(any-rtl) {
      if piece.contains(amount) { show amount: unbroken; run } else { run }
    } else { run }
  }
  in-script(typed-in(item), if breaks == "anywhere" { splittable(7, body) } else { body })
}

#let script-sign = regex("[_^√∛∜\\\\²³¹⁰-₉]|cbrt")
#let has-script(typed) = typed != none and typed.contains(script-sign)

// The room that an item takes on one line. Measuring is slow, so one measure serves for all
// sizes, except where a power or a diagram stops shrinking.
// Like all that measures, it needs a context.
#let natural(item, size, weight: "regular") = {
  let at = if has-drawing(typed-in(item)) { size } else if has-script(typed-in(item)) { calc.min(size, measuring-size) } else { measuring-size }
  let taken = measure(say(item, at, weight: weight))
  (width: taken.width * (size / at), height: taken.height * (size / at))
}

#let fits-one-line(item, size, width, height, weight: "regular") = {
  let taken = natural(item, size, weight: weight)
  taken.width < width - 5 * tolerance and taken.height <= height
}

#let fits(item, size, width, height, weight: "regular", breaks: "words") = {
  if fits-one-line(item, size, width, height, weight: weight) { return true }
  let line = natural(item, size, weight: weight)
  let pieces = data.texts.at(typed-in(item))
  let whole = breaks == "words" and pieces.len() == 1 and is-short-sum(pieces.first())
  let least-height = calc.max(line.height, 1.2 * size * (line.width / width))
  if whole or least-height > height { return false }
  // Wrapped text is measured narrower than its place, and overflowing text exactly as wide.
  let taken = measure(say(item, size, weight: weight, breaks: breaks), width: width)
  taken.width < width - tolerance / 10 and taken.height <= height
}

// The largest size up to `most` at which every item fits, or none.
#let common-size(items, width, height, most, weight: "regular", test: fits) = {
  let left = sizes-up-to(most)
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

// What to advise: an entry of `does-not-fit.remedy` in the catalogue, and any options to set.
#let advise(name, ..fixes) = (remedy: name, fixes: fixes.named())
#let shorten = advise("shorten")

// The report of a text that does not fit, which Python asks for and turns into a refusal.
#let misfit(typed, remedy: shorten) = [#metadata((text: typed, ..remedy))<misfit>]

// The item in a place of this size, or a report that it does not fit.
#let fitted(item, size, width, height: endless, weight: "regular", remedy: shorten) = {
  let body = squeezed(item, size, width, height, weight: weight)
  if body == none { misfit(typed-in(item), remedy: remedy) } else { block(width: width, body) }
}

// A text within a line of a key's small print.
#let inline(typed, weight: "regular") = {
  let breaks = if has-run-of(20, typed) { "anywhere" } else { "spaces" }
  let body = say(typed, type-size.small, weight: weight, breaks: breaks)
  if typed.contains(any-rtl) or sheet-direction == rtl { box(body) } else { body }
}

// Titles, instructions and codes print exactly as typed; an endless word breaks at the margin.
#let verbatim(typed) = {
  in-script(typed, if has-run-of(24, typed) { splittable(24, typed) } else { typed })
}
