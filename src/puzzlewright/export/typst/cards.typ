// Cards -> sheets to cut up. The dashed lines fall in the same places on every sheet.
#import "page.typ": area
#import "styles.typ": cut-line

#let card-grid(per-sheet) = {
  let grids = ("1": (1, 1), "2": (1, 2), "3": (1, 3), "4": (2, 2), "6": (2, 3), "8": (2, 4), "12": (3, 4))
  let (across, down) = grids.at(str(per-sheet))
  (across: across, down: down, width: area.width / across, height: area.height / down)
}

// The counts of cards on a sheet to try, from the one that was asked for.
#let fewer-cards(most) = (12, 8, 6, 4, 3, 2, 1).filter(count => count <= most)

// The lines round a sheet's cards. With `crease`, every other upright one is a fold instead.
#let cut-lines((across, down, width, height), crease: none) = {
  for column in range(across + 1) {
    let stroke = if crease != none and calc.odd(column) { crease } else { cut-line }
    place(dx: column * width, line(angle: 90deg, length: down * height, stroke: stroke))
  }
  for row in range(down + 1) {
    place(dy: row * height, line(length: across * width, stroke: cut-line))
  }
}

// `head` stands above the cards on every sheet, so `shape` must leave room for it.
#let card-sheets(cards, shape, head: none) = {
  let (across, down, width, height) = shape
  let whole = (width: across * width, height: down * height)
  for (index, sheet) in cards.chunks(across * down).enumerate() {
    if index > 0 { pagebreak() }
    head
    let spare = (area.width - whole.width) / 2
    block(width: area.width, height: whole.height, inset: (left: spare), {
      cut-lines(shape)
      for (spot, card) in sheet.enumerate() {
        let (row, column) = (calc.quo(spot, across), calc.rem(spot, across))
        place(dx: column * width, dy: row * height, block(width: width, height: height, card))
      }
    })
  }
}
