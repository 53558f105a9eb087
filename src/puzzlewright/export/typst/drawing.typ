// A diagram's marks -> content, in black and white.
#import "styles.typ": key-size, pen, radii, shade, spacing

#let fills = ("": none, paper: white, shade: shade, ink: black)

// One unit is the height of a label.
#let drawing(piece, unit) = {
  let at(point) = point.map(it => it * unit)
  let stroke-of(mark) = if mark.pen != "" {
    let dash = if mark.at("dashed", default: false) { (0.35 * unit, 0.35 * unit) }
    (thickness: pen.at(mark.pen) * calc.sqrt(unit / key-size.least), cap: "round", join: "round", dash: dash)
  }
  let draw(mark) = if mark.kind == "line" {
    let (first, ..rest) = mark.points.map(at)
    let end = if mark.closed { (curve.close(mode: "straight"),) } else { () }
    let steps = (curve.move(first), ..rest.map(curve.line), ..end)
    place(top + left, curve(stroke: stroke-of(mark), fill: fills.at(mark.fill), ..steps))
  } else {
    let (x, y) = at(mark.centre)
    let reach = mark.at("radius", default: piece.width) * unit
    place(top + left, dx: x - reach, dy: y - reach, if mark.kind == "circle" {
      circle(radius: reach, stroke: stroke-of(mark), fill: fills.at(mark.fill))
    } else {
      let label = mark.text
      let letter = if mark.italic { label.match(regex("\\p{L}")) }
      if letter != none {
        label = [#label.slice(0, letter.start)#math.equation(alt: letter.text, symbol(letter.text))#label.slice(letter.end)]
      }
      box(width: 2 * reach, height: 2 * reach, align(center + horizon, label))
    })
  }
  let (width, height) = at((piece.width, piece.height))
  let body = box(width: width, height: height, fill: white, outset: spacing.hair, radius: radii.chip, {
    set text(size: unit, weight: "regular", dir: ltr, top-edge: "cap-height", bottom-edge: "baseline")
    piece.marks.map(draw).join()
  })
  figure(alt: piece.seen, outlined: false, body)
}
