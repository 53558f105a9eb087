// Every size, gap, line weight and shade on the sheets. Templates state no length of their own:
// they take one from here, or work it out from the paper or from the type that it surrounds.

#let zero = 0pt
#let endless = 1000cm
// Less than any printer shows, and more than adding up lengths can be out by.
#let tolerance = 0.01pt

#let papers = (a4: (width: 210mm, height: 297mm), letter: (width: 8.5in, height: 11in))
#let margin = 12.7mm
#let footer-height = 17pt

// Nothing that a pupil reads is smaller.
#let smallest = 8pt
// The sheets' own words, and the bounds of a teacher's text.
#let type-size = (
  small: 9pt, note: 10pt, body: 11pt, subhead: 12pt, lead: 13pt, large: 14pt, larger: 16pt,
  banner: 18pt, headline: 22pt, title: 26pt, display: 32pt, huge: 36pt, poster: 96pt,
)
// Below this, powers no longer shrink with their text, so it is the least that scales truly.
#let measuring-size = 12pt

// A diagram's labels, as a share of the size of the text round it.
#let diagram-scale = 0.6
// A teacher's picture is this many times as tall as that text's size, and never less than the least.
#let picture-scale = 4.5
#let smallest-picture = 14mm
// Emoji with no words beside them are pictures too.
#let emoji-scale = 2

// Sizes to try, largest first.
#let points(..numbers) = numbers.pos().map(it => it * 1pt)
#let text-sizes = points(40, 36, 32, 28, 26, 24, 22, 20, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8.5, 8)
#let wall-sizes = points(130, 112, 96, 84, 72, 64, 56, 50, 44)
#let worksheet-sizes = points(20, 18, 16, 14, 12, 11, 10)
#let blank-widths = points(34, 31, 28, 26, 24, 22, 21, 20)
#let narrowest-blank = 19pt

#let spacing = (hair: 1pt, tight: 2pt, close: 3pt, near: 4pt, usual: 6pt, wide: 10pt, section: 14pt, apart: 18pt)
#let column-width = (narrow: 30pt, short: 42pt, medium: 54pt, long: 62pt, wide: 90pt, widest: 120pt)

// A frame or a text stands this clear of a cut, so that wandering scissors take none of it.
#let cut-clearance = 5pt
// A printer may drift by 4 mm between the two sides of a sheet.
#let drift-clearance = 5.5mm
// The edge of a piece that small hands can cut out, and that a desk has room for.
#let piece-side = (least: 69mm, most: 125mm)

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

#let cut-line = (paint: faint, thickness: pen.thin, dash: (4pt, 3pt))
#let fold-line = (paint: faint, thickness: pen.firm, dash: (0pt, 4.5pt), cap: "round")
