// A diagram's marks -> content, in black and white.
#import "styles.typ": diagram-scale, pen, shade, smallest

#let fills = ("": none, paper: white, shade: shade, ink: black)

// Beside small text a diagram stops shrinking, so that it can still be read.
#let drawing(piece, size) = {
  let unit = calc.max(smallest, diagram-scale * size)
  let at(point) = point.map(it => it * unit)
  let stroke-of(mark) = if mark.pen != "" {
    let dash = if mark.at("dashed", default: false) { (0.35 * unit, 0.35 * unit) }
    (thickness: pen.at(mark.pen) * calc.sqrt(unit / smallest), cap: "round", join: "round", dash: dash)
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
  let body = box(width: width, height: height, {
    set text(size: unit, weight: "regular", dir: ltr, top-edge: "cap-height", bottom-edge: "baseline")
    piece.marks.map(draw).join()
  })
  box(width: width, baseline: height / 2 - 0.35 * size, figure(alt: piece.seen, outlined: false, body))
}
