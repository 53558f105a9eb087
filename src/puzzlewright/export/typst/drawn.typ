// A diagram or a picture -> its room and its content within a line, at a size of its own.
#import "drawing.typ": drawing
#import "styles.typ": diagram-scale, least-beside, picture-units, smallest, spacing

#let is-drawn(piece) = type(piece) != str and piece.kind != "maths"

// Beside small text a diagram stops shrinking, so that it can still be read.
#let usual-unit(size) = calc.max(least-beside(size), diagram-scale * size)

// A wide picture gives up height, so that each covers about as much of a card as the next.
#let room-of(piece, unit) = if piece.kind == "picture" {
  import "@local/pictures:1.0.0": shapes
  let (shape, base) = (shapes.at(piece.name), calc.min(unit, smallest))
  let height = picture-units.least * base + picture-units.growth * (unit - base)
  let height = height / calc.sqrt(calc.max(1, shape / 1.2))
  (width: shape * height + 2 * spacing.tight, height: height + 2 * spacing.tight)
} else { (width: piece.width * unit, height: piece.height * unit) }

#let picture(piece, (width, height)) = {
  import "@local/pictures:1.0.0": source
  let (width, height) = (width - 2 * spacing.tight, height - 2 * spacing.tight)
  let body = image(source(piece.name), alt: piece.seen, width: width, height: height)
  pad(spacing.tight, box(fill: white, body))
}

// It is centred on a line of text of this size. A `hollow` one is quick to measure.
#let drawn(piece, size, unit, hollow: false) = {
  let room = room-of(piece, unit)
  let body = if hollow { none } else if piece.kind == "picture" { picture(piece, room) } else { drawing(piece, unit) }
  box(..room, baseline: room.height / 2 - 0.35 * size, body)
}
