// A maze and the room for it -> where its boxes go, and how large their texts are.
#import "/export/typst/styles.typ": between, smallest, spacing, type-size, zero
#import "/export/typst/text.typ": common-size, ease, fits-one-line, has-drawing, needs-room, squeezed

// A question may be this much smaller than an answer and count as just as good.
#let allowance = type-size.lead - type-size.body

// Boxes are `wide` by `high`, and `across` and `down` apart. `cap` is a hexagon's pointed end.
// The maze may be in `parts`, so many down and across, each with this much room.
#let geometry(maze, width, height, parts: (1, 1)) = {
  let (rows, columns) = parts.map(count => calc.ceil(maze.boxes.len() / count))
  let gap = spacing.section * (1, 0.85, 0.64, 0.5, 0.35).at(calc.max(0, columns - 4))
  let shape = if maze.grid == "square" {
    let across = (width + gap) / columns
    let down = calc.min((height + gap) / rows, 1.35 * across)
    (across: across, down: down, wide: across - gap, high: down - gap, cap: zero)
  } else {
    // Hexagons are drawn taller than regular ones, to fill the page and hold more text.
    let gap = 0.55 * gap
    let across = (width + gap) / (columns + 0.5)
    let cap = 0.26 * across
    let down = calc.min((height - cap + 1.1 * gap) / rows, 1.3 * across)
    (across: across, down: down, wide: across - gap, high: down + cap - 1.1 * gap, cap: cap)
  }
  let all = range(maze.boxes.len())
  let parts = for down in all.chunks(rows) { all.chunks(columns).map(across => (rows: down, columns: across)) }
  shape + (width: width, height: (rows - 1) * shape.down + shape.high, parts: parts)
}

#let corner(grid, shape, (row, column)) = {
  let shift = if grid == "hex" and calc.odd(row) { 0.5 } else { 0 }
  ((column + shift) * shape.across, row * shape.down)
}

#let centre(grid, shape, spot) = {
  let (x, y) = corner(grid, shape, spot)
  (x + shape.wide / 2, y + shape.high / 2)
}

// The rectangles for text in a part of a box that reaches `depth` from the dividing line.
// A narrower one goes further into a hexagon's point.
#let places(shape, depth) = {
  let pad = 0.04 * calc.min(shape.wide, shape.high)
  let widths = if shape.cap == zero { (1,) } else { (0.55, 0.8, 1) }
  widths.map(share => (
    width: share * shape.wide - 2 * pad,
    height: depth - share * shape.cap - pad,
    pad: pad / 2,
  ))
}

// Answers share one size. Where that would be tiny for the sake of a few outsize ones, those
// few drop further, and wrap only at the smallest size.
#let answer-plan(answers, place, most) = {
  let (width, height) = place
  if answers.any(has-drawing) {
    let (size, score) = (common-size, ease).map(it => it(answers, width, height, most, weight: "bold"))
    return (..place, size: if size == none { smallest } else { size }, outsize: (:), score: score)
  }
  let one-line(texts) = common-size(texts, width, height, most, weight: "bold", test: fits-one-line)
  let size = one-line(answers)
  if size != none and size >= type-size.body { return (..place, size: size, outsize: (:), score: size) }
  let each = answers.map(it => one-line((it,))).map(it => if it == none { smallest } else { it })
  let usual = calc.min(type-size.body, each.sorted().at(calc.quo(each.len(), 5)))
  if usual < type-size.body {
    // Most are long, so all wrap, at one size.
    let size = common-size(answers, width, height, calc.min(most, type-size.large), weight: "bold")
    if size != none and size > usual { return (..place, size: size, outsize: (:), score: size) }
  }
  let least = answers.zip(each).filter(pair => pair.last() <= usual)
  let fit = least.all(pair => squeezed(..pair, width, height, weight: "bold") != none)
  // Of two plans with the same usual size, the one that shrinks fewer answers is better.
  let score = if fit { usual - 0.4 * spacing.hair * least.len() / answers.len() + width / 1000 } else { zero }
  (..place, size: usual, outsize: least.to-dict(), score: score)
}

#let question-plan(questions, place, most) = {
  let size = common-size(questions, place.width, place.height, most)
  let is-drawn = questions.any(has-drawing)
  let score = if is-drawn { ease(questions, place.width, place.height, most) } else { size }
  // Better a list than the words round a diagram in the smallest type.
  let is-poor = size == none or is-drawn and score < type-size.note
  (..place, size: size, score: if is-poor { zero } else { score + allowance })
}

#let number-plan(place, most) = {
  let size = calc.max(smallest, calc.min(most, place.height / 1.25, place.width / 2.2))
  (..place, size: size, score: if place.height < size or place.width < 2 * size { zero } else { size + allowance })
}

#let best(plans) = plans.sorted(key: plan => -plan.score).first()

// How a box is shared between its answer and its question, and whether questions fit at all.
#let plan(maze, shape, numbered: false) = {
  let texts(part) = maze.boxes.flatten().map(box => box.at(part)).filter(it => it != none).dedup()
  let (answers, questions) = (texts("answer"), texts("question"))
  let most = between(smallest, 0.23 * shape.wide + allowance, type-size.title)
  let divided(share, numbered) = {
    let divide = shape.cap + share * (shape.high - 2 * shape.cap)
    let answer = best(places(shape, divide).map(place => answer-plan(answers, place, most)))
    let question = best(places(shape, shape.high - divide).map(place => {
      if numbered { number-plan(place, most - 2 * allowance) } else {
        question-plan(questions, place, most - allowance)
      }
    }))
    let score = calc.min(answer.score, question.score)
    (divide: divide, answer: answer, question: question, numbered: numbered, score: score)
  }
  let is-roomy = needs-room(answers + questions)
  if not numbered {
    let usual = divided(0.4, false)
    if usual.score >= most - allowance and not is-roomy { return usual }
    let shares = (0.5, 0.28, 0.62, ..if is-roomy { (0.2, 0.72, 0.8) })
    let inside = best((usual, ..shares.map(share => divided(share, false))))
    if inside.score > zero { return inside }
  }
  let listed = best((0.55, 0.78, ..if is-roomy { (0.66, 0.72, 0.85) }).map(share => divided(share, true)))
  // If some answer fits nowhere, the others must not be blamed with it.
  if listed.score > zero { listed } else { divided(0.78, true) }
}
