// Page furniture: the paper, the headings, and the footer with the code.
#import "data.typ": data, phrase, sheet-settings, words, words-of
#import "text.typ": inline, verbatim

#let margin = 12.7mm
#let footer-height = 17pt
#let paper = (a4: (width: 210mm, height: 297mm), letter: (width: 8.5in, height: 11in)).at(
  sheet-settings.paper,
)
// What is left for the sheet itself.
#let area = (width: paper.width - 2 * margin, height: paper.height - 2 * margin - footer-height)

// Greys that survive a photocopier: a tint under black text, and a line that is still a line.
#let tint = luma(232)
#let faint = luma(120)
#let quiet = luma(70)

#let title-of(part) = if sheet-settings.title != "" { sheet-settings.title } else {
  if part.activity == none { words.pack } else { words-of(part.activity).title }
}

// Which set of a class set this is, if any, and its code.
#let code-line(part) = {
  let strong(body) = text(weight: "bold", fill: black, body)
  if part.mark != none [#words.set #strong(part.mark) · ]
  if part.code != none [#words.code #strong(part.code) · ]
  [#words.edition #data.edition]
}

// What a piece that is cut out carries, so that mixed sets can be sorted. A code too wide for
// `width` is left off. Needs a context.
#let piece-mark(part, width) = {
  set text(size: 8pt, fill: quiet)
  let mark = if part.mark != none {
    box(stroke: 0.6pt, radius: 2pt, inset: (x: 2.5pt), text(weight: "bold", fill: black, part.mark))
  }
  let both = text(size: 8pt, if mark != none { mark + " " } + part.code)
  if measure(both).width < width { both } else { mark }
}

#let sheet-page(part, body) = {
  let footer = context {
    set text(size: 8pt, fill: quiet)
    let first = query(selector(<sheet>).before(here())).last().location().page()
    let next = query(selector(<sheet>).after(here())).map(it => it.location().page())
    let pages = next.at(0, default: counter(page).final().first() + 1) - first
    block(height: footer-height, align(bottom, {
      code-line(part)
      h(1fr)
      if part.side == "key" { text(weight: "bold", words.key) + " · " }
      if pages > 1 { phrase(words.page, page: here().page() - first + 1, pages: pages) + " · " }
      "Puzzlewright"
    }))
  }
  let margins = (rest: margin, bottom: margin + footer-height)
  page(..paper, margin: margins, footer: footer, footer-descent: 0pt)[#metadata((part.activity, part.side))<sheet>#body]
}

// The title on one line if it can be, else on as few as it takes.
#let title-line(part) = {
  let (title, width) = (title-of(part), area.width)
  let at(size) = text(size: size, weight: "bold", verbatim(title))
  let size = (26pt, 22pt, 18pt).find(size => measure(at(size)).width < width)
  block(width: width, heading(at(if size == none { 16pt } else { size })))
}

#let write-on(label) = grid(
  columns: (auto, 1fr),
  column-gutter: 5pt,
  align: bottom,
  text(size: 11pt, label),
  pad(bottom: 2pt, line(length: 100%, stroke: 0.6pt)),
)

// The teacher's instructions, if any, replace the usual ones.
#let instructions-or(usual) = if sheet-settings.instructions == "" { usual } else {
  verbatim(sheet-settings.instructions)
}

// A worksheet's head.
#let sheet-head(part, instructions) = block(width: area.width, inset: (top: 6pt, bottom: 12pt), {
  grid(columns: (2.2fr, 1fr), column-gutter: 18pt, write-on(words.name), write-on(words.date))
  v(9pt)
  title-line(part)
  v(3pt)
  block(width: 100%, text(size: 11pt, instructions-or(instructions)))
})

#let badge(label, size: 10pt) = box(
  fill: black,
  radius: 1em,
  inset: (x: 0.75 * size, y: 0.18 * size),
  text(size: size, weight: "bold", fill: white, tracking: 0.04em, label),
)

// One entry in a compact key.
#let chip(body) = box(inset: (y: 1pt), box(fill: tint, radius: 2pt, inset: (x: 3pt), body))

// Such an entry for a label and its typed texts, with a bar between them.
#let labelled-chip(label, ..texts) = {
  chip[#text(weight: "bold")[#label:] #texts.pos().map(inline).join([ #text(fill: faint)[|] ])]
}

#let key-head(part, remark) = block(width: area.width, inset: (bottom: 12pt), {
  block(badge(upper(words.key)))
  v(4pt)
  title-line(part)
  v(3pt)
  block(text(size: 10pt, remark))
})

// For an activity whose pupils' pages have no head, the teacher's instructions go on the key.
#let own-instructions = if sheet-settings.instructions != "" { " " + verbatim(sheet-settings.instructions) }

#let subheading(label) = block(sticky: true, inset: (bottom: 5pt), heading(
  level: 2,
  text(size: 12pt, weight: "bold", label),
))
