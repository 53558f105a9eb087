// Page furniture: the paper, the headings, and the footer with the code.
#import "data.typ": capitals, data, is-pack, phrase, settings-of, sheet-direction, sheet-settings, words, words-of
#import "styles.typ": (
  faint, footer-height, header-height, key-size, margin, papers, pen, quiet, radii, smallest, spacing, tint,
  type-size, zero,
)
#import "text.typ": has-run-of, inline, tall-edges, verbatim

#let paper = papers.at(sheet-settings.paper)
// What is left for the sheet itself.
#let area = (width: paper.width - 2 * margin, height: paper.height - 2 * margin - header-height - footer-height)

// What the teacher typed for this part: a pack's own title and instructions are for its first page.
#let wording-of(part) = if part.activity == none { sheet-settings } else { settings-of(part.activity) }

#let title-of(part) = if wording-of(part).title != "" { wording-of(part).title } else {
  if part.activity == none { words.pack } else { words-of(part.activity).title }
}

// Which set of a class set this is, if any, and its code.
#let code-line(part) = {
  let strong(body) = text(weight: "bold", fill: black, body)
  if part.mark != none [#words.set #strong(part.mark) · ]
  if part.code != none [#words.code #strong(if has-run-of(24, part.code) { verbatim(part.code) } else { part.code }) · ]
  [#words.edition #data.edition]
}

// What a piece that is cut out carries, so that mixed sets can be sorted. A code too wide for
// `width` is left off. Needs a context.
#let piece-mark(part, width) = {
  set text(size: smallest, fill: quiet)
  let mark = if part.mark != none {
    let letter = text(weight: "bold", fill: black, part.mark)
    box(stroke: pen.thin, radius: radii.chip, inset: (x: spacing.tight), letter)
  }
  let both = text(size: smallest, if mark != none { mark + " " } + part.code)
  if measure(both).width < width { both } else { mark }
}

// A pack's pages are named, and numbered right through as its contents page lists them.
#let page-line(part) = {
  let last = counter(page).final().first()
  if is-pack {
    let name = if part.activity != none { words-of(part.activity).title + " · " }
    return name + phrase(words.page, page: here().page(), pages: last)
  }
  let first = query(selector(<sheet>).before(here())).last().location().page()
  let next = query(selector(<sheet>).after(here())).map(it => it.location().page())
  let pages = next.at(0, default: last + 1) - first
  if pages > 1 { phrase(words.page, page: here().page() - first + 1, pages: pages) }
}

#let sheet-page(part, body) = {
  let is-key = part.side == "key"
  let header = if part.mark != none {
    block(width: 100%, height: header-height, align(top + end, {
      text(size: type-size.note, weight: "bold")[#words.set #part.mark]
    }))
  }
  let footer = context {
    set text(size: if is-key { key-size.least } else { smallest }, fill: quiet)
    set text(..tall-edges) if sheet-direction == rtl
    let notes = (if is-key { text(weight: "bold", words.key) }, page-line(part), "Puzzlewright")
    block(height: footer-height, align(bottom, {
      code-line(part)
      h(1fr)
      box(notes.filter(it => it != none).join(" · "))
    }))
  }
  let margins = (rest: margin, top: margin + header-height, bottom: margin + footer-height)
  let marked = {
    set text(size: key-size.body) if is-key
    [#metadata((part.activity, part.side))<sheet>#body]
  }
  page(..paper, margin: margins, header: header, header-ascent: zero, footer: footer, footer-descent: zero, marked)
}

// The title on one line if it can be, else on as few as it takes.
#let title-line(part) = {
  let (title, width) = (title-of(part), area.width)
  let at(size) = text(size: size, weight: "bold", verbatim(title))
  let size = (type-size.title, type-size.headline, type-size.banner).find(size => measure(at(size)).width < width)
  block(width: width, heading(at(if size == none { type-size.larger } else { size })))
}

#let write-on(label) = grid(
  columns: (auto, 1fr),
  column-gutter: spacing.near,
  align: bottom,
  text(size: type-size.body, label),
  pad(bottom: spacing.tight, line(length: 100%, stroke: pen.thin)),
)

// The teacher's instructions, if any, replace the usual ones.
#let instructions-or(part, usual) = {
  let typed = wording-of(part).instructions
  if typed == "" { usual } else { verbatim(typed) }
}

// A worksheet's head.
#let sheet-head(part, instructions) = block(width: area.width, inset: (top: spacing.usual, bottom: spacing.wide), {
  grid(columns: (2.2fr, 1fr), column-gutter: spacing.apart, write-on(words.name), write-on(words.date))
  v(spacing.usual)
  title-line(part)
  v(spacing.close)
  block(width: 100%, text(size: type-size.body, instructions-or(part, instructions)))
})

#let badge(label, size: type-size.note) = box(
  fill: black,
  radius: 1em,
  inset: (x: 0.75 * size, y: 0.18 * size),
  text(size: size, weight: "bold", fill: white, tracking: 0.04em, label),
)

// One entry in a compact key.
#let chip(body) = box(inset: (y: spacing.hair), {
  box(fill: tint, radius: radii.chip, inset: (x: spacing.close), body)
})

// Such an entry for a label and its typed texts, with a bar between them.
#let labelled-chip(label, ..texts) = {
  chip[#text(weight: "bold")[#label:] #texts.pos().map(inline).join([ #text(fill: faint)[|] ])]
}

#let key-head(part, remark) = block(width: area.width, inset: (bottom: spacing.wide), {
  block(badge(capitals(words.key), size: key-size.note))
  v(spacing.near)
  title-line(part)
  v(spacing.close)
  block(text(size: key-size.note, remark))
})

// For an activity whose pupils' pages have no head, the teacher's instructions go on the key.
#let own-instructions(part) = " " + instructions-or(part, none)

#let subheading(label) = block(sticky: true, inset: (bottom: spacing.near), heading(
  level: 2,
  text(size: type-size.subhead, weight: "bold", label),
))
