// A teacher's text -> content at the largest size that fits its place.
// The text is only ever a string here: nothing typed is read as markup.
#import "data.typ": data, is-large, sheet-direction
#import "drawn.typ": drawn, is-drawn, room-of, usual-unit
#import "maths.typ": maths
#import "styles.typ": (
  drawn-share, emoji-scale, endless, key-size, least-beside, measuring-size, smallest, spacing, text-sizes,
  tolerance, type-size, zero,
)

#let sizes-up-to(most) = text-sizes.filter(size => size <= calc.max(most, smallest))
// Line boxes that hold accents and descenders, so that measuring a text measures its ink.
#let line-edges = (top-edge: 0.96em, bottom-edge: -0.26em)
#let tall-edges = (top-edge: 1.15em, bottom-edge: -0.45em)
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
  set text(..tall-edges) if typed.contains(tall-script)
  body
}

#let has-drawing(typed) = typed != none and typed.contains("[") and data.texts.at(typed).any(is-drawn)
// Whether these texts call for fewer, larger places than were asked for, if they do not fit.
#let needs-room(texts) = is-large or texts.any(has-drawing)
// The room across that a text's widest diagram takes.
#let drawn-width(typed, unit) = {
  calc.max(zero, ..data.texts.at(typed).filter(is-drawn).map(piece => room-of(piece, unit).width))
}
#let is-short-sum(piece) = type(piece) != str and not is-drawn(piece) and piece.typed.clusters().len() <= 18

// A number and the short unit that should stay on its line, with any signs that touch them.
// A time such as 18 h 26 is one amount.
#let units = "h [0-5][0-9] min|h [0-5][0-9]|h|min|[mck]?m[²³]?|[mk]?g|[mc]?l|[ap]m|°[CF]|d\\.p|s\\.f"
#let amount = regex("[!-~£€−]*[0-9] (?:(?:" + units + ")\\b|[€%])[!-~]*")
#let unbroken(run) = context box(width: measure(run).width + tolerance, run)

#let high-sign = regex("[\u{231a}-\u{2b55}\u{1f000}-\u{1faff}]")
#let only-emoji(typed) = typed.contains(high-sign) and typed.clusters().all(it => {
  it == " " or it.contains(regex("[\\p{Emoji_Presentation}\u{fe0f}\u{1f300}-\u{1faff}]"))
})

// `breaks` says where a line may end: at "spaces"; between "words", which keeps a short sum or
// an amount whole; at "syllables" too; or "anywhere". `unit` sizes its diagrams, and `only` chooses
// some of its pieces by their places.
#let say(item, size, weight: "regular", breaks: "spaces", unit: auto, hollow: false, only: auto) = {
  let unit = if unit == auto { usual-unit(size) } else { unit }
  let pieces = data.texts.at(typed-in(item))
  set text(size: size, weight: weight, hyphenate: breaks == "syllables")
  if only-emoji(typed-in(item)) {
    let mark = if type(item) == array { text(size: size, item.last()) }
    // The maths font's star is too small to be a picture, but its counters and tiles are solid.
    let is-solid = typed-in(item).contains(regex("[⚪⚫◽◾⬛⬜]"))
    let fonts = data.fonts.sorted(key: it => int(it == "Noto Sans Math" and not is-solid))
    return text(font: fonts, size: emoji-scale * size, typed-in(item)) + mark
  }
  let body = for (index, piece) in pieces.enumerate() {
    if only != auto and index not in only { continue }
    let mark = if type(item) == array and index == pieces.len() - 1 { item.last() }
    let run = if type(piece) == str { piece } else if is-drawn(piece) {
      drawn(piece, size, unit, hollow: hollow)
    } else { maths(piece, size, weight) } + mark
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
  let at = if has-drawing(typed-in(item)) or size < smallest { size } else if has-script(typed-in(item)) {
    calc.min(size, measuring-size)
  } else { measuring-size }
  let taken = measure(say(item, at, weight: weight, hollow: true))
  (width: taken.width * (size / at), height: taken.height * (size / at))
}

#let fits-one-line(item, size, width, height, weight: "regular") = {
  let taken = natural(item, size, weight: weight)
  taken.width < width - 5 * tolerance and taken.height <= height
}

#let is-wordy(piece) = not is-drawn(piece) and (type(piece) != str or piece.trim().clusters().len() > 1)

// Whether a text is diagrams and nothing else but stops.
#let is-only-drawn(typed) = has-drawing(typed) and not data.texts.at(typed).any(is-wordy)

// The places of a text's words and of its diagrams, in order, if the words are all to one side.
#let parted(pieces) = {
  let (first, end) = (pieces.position(is-drawn), pieces.len() - pieces.rev().position(is-drawn))
  let wordy = range(pieces.len()).filter(index => is-wordy(pieces.at(index)))
  let cut = if wordy == () { none } else if wordy.last() < first { first } else if wordy.first() >= end { end }
  if cut != none { (parts: (range(cut), range(cut, pieces.len())), words: if cut == first { 0 } else { 1 }) }
}

// What sets a text with its diagrams at this `unit`, or none if they do not fit. Words stand
// beside a diagram or on lines of their own, whichever is less tall.
#let arranged(item, size, unit, width, height, ..style) = {
  let pieces = data.texts.at(typed-in(item))
  let rooms = pieces.filter(is-drawn).map(piece => room-of(piece, unit))
  if rooms.any(room => room.width >= width or room.height > height) { return none }
  let part = say.with(item, size, unit: unit, ..style)
  let within(only, width) = {
    let taken = measure(part(only: only, hollow: true), width: width)
    if taken.width < width - tolerance / 10 { taken } else { (width: width, height: 2 * endless) }
  }
  let split = parted(pieces)
  if split == none { return if within(auto, width).height <= height { part } }
  let (gap, taken) = (0.3 * size, split.parts.map(only => within(only, width)))
  let above = taken.map(it => it.height).sum() + gap
  let left = width - taken.at(1 - split.words).width - 2 * gap
  // Words are not squeezed into a sliver.
  let is-wide = left > calc.min(6 * size, taken.at(split.words).width)
  if is-wide { taken.at(split.words) = within(split.parts.at(split.words), left) }
  let beside = if is-wide { calc.max(..taken.map(it => it.height)) } else { above }
  if calc.min(above, beside) > height { return none }
  let columns = if beside < above { taken.map(it => it.width + tolerance) } else { (width,) }
  () => in-script(typed-in(item), align(horizon, grid(
    columns: columns,
    column-gutter: 2 * gap - 2 * tolerance,
    row-gutter: gap,
    ..split.parts.map(only => part(only: only)),
  )))
}

// A diagram with no words beside it is not tied to the size of the type, unless `in-scale`.
#let fits(item, size, width, height, weight: "regular", breaks: "words", in-scale: false) = {
  if has-drawing(typed-in(item)) {
    let is-tied = in-scale or not is-only-drawn(typed-in(item))
    let unit = if is-tied { usual-unit(size) } else { least-beside(size) }
    return arranged(item, size, unit, width, height, weight: weight, breaks: breaks) != none
  }
  if fits-one-line(item, size, width, height, weight: weight) { return true }
  let line = natural(item, size, weight: weight)
  let pieces = data.texts.at(typed-in(item))
  let is-amount = typed-in(item).split().len() == 2 and typed-in(item).contains(amount)
  let whole = breaks == "words" and (is-amount or pieces.len() == 1 and is-short-sum(pieces.first()))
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

// How well a place suits these items, for choosing between places: their `common-size` with each
// diagram in scale with the type, or zero.
#let ease(items, width, height, most, weight: "regular") = {
  let size = common-size(items, width, height, most, weight: weight, test: fits.with(in-scale: true))
  if size == none { zero } else { size }
}

// A text's diagrams grow to fill a place, less a little air, and shrink as far as `least`.
#let filling(item, size, width, height, weight, least, most: type-size.banner) = {
  let most = if height == endless { usual-unit(size) } else { calc.max(size, most) }
  for breaks in ("words", "anywhere") {
    let unit = most
    while true {
      let share = if unit > usual-unit(size) { 0.93 } else { 1 }
      let body = arranged(item, size, unit, share * width, share * height, weight: weight, breaks: breaks)
      if body != none { return body() }
      if unit <= least { break }
      unit = calc.max(least, 0.95 * unit)
    }
  }
}

// The item at `size`, with words broken only if they must be; none if it cannot fit.
#let squeezed(item, size, width, height, weight: "regular", is-key: false) = {
  if has-drawing(typed-in(item)) {
    return filling(item, size, width, height, weight, if is-key { key-size.label } else { least-beside(size) })
  }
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

// A text that runs against its sheet still starts beside its number or letter, not the next one's.
#let on-sheets-side(typed, body) = if runs-rtl(typed) == (sheet-direction == rtl) { body } else {
  context {
    set align(if text.dir == rtl { right } else { left }) if align.alignment.x in (start, none)
    body
  }
}

// The item in a place of this size, or a report that it does not fit.
#let fitted(item, size, width, height: endless, weight: "regular", remedy: shorten, is-key: false) = {
  let body = squeezed(item, size, width, height, weight: weight, is-key: is-key)
  if body == none { return misfit(typed-in(item), remedy: remedy) }
  block(width: width, on-sheets-side(typed-in(item), body))
}

// The item over `spare` room to work in, of which its diagrams may take a share. Needs a context.
#let over-room(item, size, width, spare) = {
  let usual = fitted(item, size, width)
  if not has-drawing(typed-in(item)) or spare <= zero { return usual }
  let height = measure(usual).height + drawn-share * spare
  let grown = filling(item, size, width, height, "regular", usual-unit(size), most: type-size.lead)
  if grown == none { usual } else { block(width: width, on-sheets-side(typed-in(item), grown)) }
}

// A text within a line of a key's small print.
#let inline(typed, weight: "regular") = {
  let breaks = if has-run-of(20, typed) { "anywhere" } else { "spaces" }
  let body = say(typed, key-size.small, weight: weight, breaks: breaks, unit: key-size.label)
  if has-drawing(typed) { box(inset: (y: spacing.tight), body) } else if typed.contains(any-rtl) or sheet-direction == rtl {
    box(body)
  } else { body }
}

// Titles, instructions and codes print exactly as typed; an endless word breaks at the margin.
#let verbatim(typed) = {
  in-script(typed, if has-run-of(24, typed) { splittable(24, typed) } else { typed })
}
