// A teacher's picture -> content, sized by the text round it.
#import "styles.typ": picture-scale, smallest-picture, spacing

// A wide picture gives up height, so that each covers about as much of a card as the next.
#let picture(piece, size) = {
  import "@local/pictures:1.0.0": shapes, source
  let shape = shapes.at(piece.name)
  let height = calc.max(smallest-picture, picture-scale * size) / calc.sqrt(calc.max(1, shape / 1.2))
  let body = image(source(piece.name), alt: piece.seen, width: shape * height, height: height)
  box(inset: spacing.tight, baseline: height / 2 + spacing.tight - 0.35 * size, body)
}
