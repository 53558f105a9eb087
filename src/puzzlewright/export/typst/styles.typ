// Every size, gap, line weight and shade on the sheets. Templates state no length of their own:
// they take one from here, or work it out from the paper or from the type that it surrounds.
#import "data.typ": is-class-set, is-large

#let zero = 0pt
#let endless = 1000cm
// Less than any printer shows, and more than adding up lengths can be out by.
#let tolerance = 0.01pt

#let between(least, length, most) = calc.max(least, calc.min(length, most))

#let papers = (a4: (width: 210mm, height: 297mm), letter: (width: 8.5in, height: 11in))
#let margin = 12.7mm
// A class set's pages carry the set's letter at the top.
#let header-height = if not is-class-set { 0pt } else if is-large { 26pt } else { 14pt }
#let footer-height = if is-large { 42pt } else { 17pt }

// A key's type, which large print leaves alone. Only a diagram's labels may be as small as `label`.
#let key-size = (label: 7pt, least: 8pt, small: 9pt, note: 10pt, body: 11pt, subhead: 12pt, lead: 13pt)
// Nothing that a pupil reads is smaller.
#let smallest = if is-large { 16pt } else { key-size.least }
// The least that a power or a label may be, beside text of this size.
#let least-beside(size) = if size < smallest { key-size.least } else { smallest }
// The sheets' own words, and the bounds of a teacher's text.
#let type-size = if is-large {
  (small: 16pt, note: 16pt, body: 16pt, subhead: 17pt, lead: 18pt, large: 18pt, larger: 20pt, banner: 20pt)
} else {
  (small: 9pt, note: 10pt, body: 11pt, subhead: 12pt, lead: 13pt, large: 14pt, larger: 16pt, banner: 18pt)
} + (headline: 22pt, title: 26pt, display: 32pt, huge: 36pt, poster: 96pt)
// Below this, powers no longer shrink with their text, so it is the least that scales truly.
#let measuring-size = 1.5 * smallest
// A width for the sheet's own words on a pupil's page, with room for them in large print.
#let grown(width) = width * (type-size.note / key-size.note)

// A diagram's labels, as a share of the size of the text round it.
#let diagram-scale = 0.6
// How much of a question's room for working its diagram may grow into.
#let drawn-share = 0.7
// A teacher's picture is this many of those units tall at its smallest, and gains `growth` with each.
#let picture-units = (least: 5, growth: 7.5)
// Emoji with no words beside them are pictures too.
#let emoji-scale = 2

// Sizes to try, largest first.
#let points(..numbers) = numbers.pos().map(it => it * 1pt)
#let text-sizes = points(40, 36, 32, 28, 26, 24, 22, 20, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8.5, 8)
#let text-sizes = text-sizes.filter(size => size >= smallest)
#let wall-sizes = points(130, 112, 96, 84, 72, 64, 56, 50, 44)
#let worksheet-sizes = if is-large { points(24, 22, 20, 18, 16) } else { points(20, 18, 16, 14, 12, 11, 10) }
#let blank-widths = if is-large { points(44, 40, 37, 34, 32, 30, 28, 27) } else {
  points(34, 31, 28, 26, 24, 22, 21, 20)
}
#let narrowest-blank = if is-large { 26pt } else { 19pt }

#let spacing = (hair: 1pt, tight: 2pt, close: 3pt, near: 4pt, usual: 6pt, wide: 10pt, section: 14pt, apart: 18pt)
#let column-width = (narrow: 30pt, short: 42pt, medium: 54pt, long: 62pt, wide: 90pt, widest: 120pt)

// A frame or a text stands this clear of a cut, so that wandering scissors take none of it.
#let cut-clearance = 5pt
// A printer may drift by 4 mm between the two sides of a sheet.
#let drift-clearance = 5.5mm
// The edge of a piece that small hands can cut out, and that a desk has room for.
#let piece-side = (least: 69mm, most: 125mm)

// The side of a square that a pupil writes a letter in.
#let grid-square = (least: 7mm, usual: 9mm, most: 14mm)

#let pen = (hair: 0.4pt, thin: 0.6pt, plain: 1pt, firm: 1.4pt, heavy: 2pt)
#let radii = (chip: 2pt, tile: 4pt, card: 9pt)

// Greys that survive a photocopier: two tints under black text, two lines, and text that recedes.
#let tint = luma(232)
#let deep-tint = luma(212)
// The shaded part of a diagram.
#let shade = luma(175)
#let seam = luma(190)
#let faint = luma(120)
#let quiet = luma(70)

// What a colour's name stands for. Each is printed only beside that name, or its number.
#let crayons = (
  red: rgb("#e8453c"), orange: rgb("#fb9224"), yellow: rgb("#fde047"), green: rgb("#4caf50"), blue: rgb("#7cc0f5"),
  purple: rgb("#9c5fc0"), pink: rgb("#f9b0cb"), brown: rgb("#96643c"), black: luma(60), white: white,
)
// The side of a picture to colour: with its questions listed on the same page, at the least, and on the key.
#let mosaic-side = (shared: 115mm, least: 135mm, key: 80mm)

#let cut-line = (paint: faint, thickness: pen.thin, dash: (4pt, 3pt))
#let fold-line = (paint: faint, thickness: pen.firm, dash: (0pt, 4.5pt), cap: "round")
