// What the grids of letters share: the size of a square, and a list of clues or words.
#import "page.typ": area
#import "styles.typ": pen, radii, spacing, zero
#import "text.typ": advise, fitted, misfit, natural

// The side of the largest square, up to `most`, at which a grid fits this height.
#let square-side(rows, columns, height, most) = calc.min(most, area.width / columns, height / rows)

// Says so if the squares are too small to read or to write in.
#let unless-cramped(side, least, typed) = if side < least { misfit(typed, remedy: advise("fewer-words")) }

// Typed texts, in as many columns as keep each on one line.
#let word-list(words, size, width: area.width, mark: none) = {
  let lead = if mark == none { zero } else { 1.3 * size }
  let widest = calc.max(..words.map(typed => natural(typed, size).width)) + lead + spacing.hair
  let fit = calc.clamp(calc.floor((width + spacing.apart) / (widest + spacing.apart)), 1, 6)
  let down = calc.ceil(words.len() / fit)
  let columns = calc.ceil(words.len() / down)
  let room = (width - (columns - 1) * spacing.apart) / columns - lead
  let item((index, typed)) = grid.cell(x: calc.quo(index, down), y: calc.rem(index, down), breakable: false, {
    grid(columns: (lead, room), align: horizon, mark, fitted(typed, size, room))
  })
  grid(columns: columns, column-gutter: spacing.apart, row-gutter: 0.3 * size, ..words.enumerate().map(item))
}

#let framed-words(words, size, mark: none) = block(
  width: area.width,
  inset: spacing.wide,
  radius: radii.card,
  stroke: pen.plain,
  word-list(words, size, width: area.width - 2 * spacing.wide, mark: mark),
)
