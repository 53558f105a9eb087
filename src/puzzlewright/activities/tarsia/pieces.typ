// Cells and edges -> drawn pieces. A piece is drawn about its centre, with its first edge lowest.
#import "/export/typst/styles.typ": column-width, pen, seam, spacing, tint
#import "wrap.typ": set-lines

#let strip-height(sides) = if sides == 3 { calc.sqrt(3) / 2 } else { 1 }
#let inradius(sides, side) = side / 2 / calc.tan(180deg / sides)

// The room for one edge's text: from `base` above the edge to `hub` short of the centre.
#let zone-of(sides, side, base, hub) = {
  let radius = inradius(sides, side)
  let gaps = spacing.near / calc.cos(180deg / sides)
  (sides: sides, side: side, radius: radius, base: base, top: radius - hub, gaps: gaps)
}

// A cell's centre, in sides, and how far round a piece in it is turned.
#let seat-of(sides, (row, column)) = if sides == 4 { (x: column + 0.5, y: row + 0.5, angle: 0deg) } else {
  let (depth, angle) = if calc.even(row + column) { (2 / 3, 0deg) } else { (1 / 3, 180deg) }
  (x: (column + 1) / 2, y: (row + depth) * strip-height(3), angle: angle)
}

// The seats of these cells, from their top left, and the room that they take, all in sides.
#let spread(sides, cells) = {
  let seats = cells.map(cell => seat-of(sides, cell))
  let left = calc.min(..seats.map(it => it.x)) - 0.5
  (
    seats: seats.map(it => it + (x: it.x - left)),
    width: calc.max(..seats.map(it => it.x)) + 0.5 - left,
    height: (cells.last().first() + 1) * strip-height(sides),
  )
}

#let turned(angle, body) = place(rotate(angle, origin: top + left, body))
#let seated(seat, side, body) = place(dx: seat.x * side, dy: seat.y * side, turned(seat.angle, body))
#let centred(body) = {
  let side = column-width.widest
  place(dx: -side / 2, dy: -side / 2, block(width: side, height: side, align(center + horizon, body)))
}

#let border(sides, side, ..style) = {
  let reach = side / 2 / calc.sin(180deg / sides)
  let angles = range(sides).map(corner => (corner + 0.5) * 360deg / sides)
  place(polygon(..style, ..angles.map(it => (reach * calc.sin(it), reach * calc.cos(it)))))
}

// The ground under the lowest edge's text.
#let panel(zone, is-answer) = {
  let (outer, hub) = (zone.side / 2, zone.radius - zone.top)
  let inner = outer * (hub / zone.radius)
  let corners = ((-outer, zone.radius), (outer, zone.radius), (inner, hub), (-inner, hub))
  place(polygon(fill: if is-answer { tint }, stroke: pen.hair + seam, ..corners))
}

// Texts that read as something else upside down: every character turns into one, and some change.
#let turnable = regex("^[01689bdnpquMWaehmwyHINOSXZlosxz+×*÷=−/:., -]+$")
#let changing = regex("[69]|1.*8|8.*1|^[bdnpquMWmwosxz]{1,4}$")
#let is-ambiguous(typed) = typed.contains(turnable) and typed.contains(changing)

// Text along the lowest edge. If it is `hanging`, it reads from the other side of the piece.
#let along-edge(lines, entry, size, zone, hanging: false) = {
  let height = lines.map(line => line.height).sum()
  let body = block(width: zone.side, height: height, set-lines(lines, entry, size, zone, hanging: hanging))
  let top = zone.radius - zone.base - height
  place(dx: -zone.side / 2, dy: top, if hanging { rotate(180deg, body) } else { body })
}

#let underscore(lines, size, zone) = {
  let (width, height) = lines.first()
  // A plain line's box has room for descenders, and a fraction's has none to spare.
  let lift = if height < 1.3 * size { 0.04 * size } else { -spacing.hair }
  let start = (-width / 2 - spacing.hair, zone.radius - zone.base - lift)
  place(line(start: start, length: width + 2 * spacing.hair, stroke: calc.max(pen.thin, 0.06 * size)))
}

// The outline, with `inside(index)` drawn on each cell.
#let outline-of(outline, side, stroke, fill: none, inside: index => none) = {
  let (seats, width, height) = spread(outline.sides, outline.cells)
  block(width: width * side, height: height * side, breakable: false, align(top + left, {
    let edge = border(outline.sides, side, fill: fill, stroke: stroke)
    for seat in seats { seated(seat, side, edge) }
    for (index, seat) in seats.enumerate() { seated(seat, side, inside(index)) }
  }))
}

// The longest side at which the outline fits this room.
#let side-within(outline, width, height) = {
  let room = spread(outline.sides, outline.cells)
  calc.min(width / room.width, height / room.height)
}
