// The pages that speak for many puzzles: a pack's contents, and a class set's keys.
#import "data.typ": data, phrase, words, words-of
#import "page.typ": area, code-line, key-head, own-instructions, subheading, title-line
#import "styles.typ": column-width, faint, key-size, pen, spacing, type-size
#import "tables.typ": ruled-table
#import "text.typ": verbatim

#let contents-page(cover) = {
  let sheets = query(<sheet>)
  let starts = sheets.map(it => it.location().page()) + (counter(page).final().first() + 1,)
  let pages(activity, side) = {
    let index = sheets.position(it => it.value == (activity, side))
    if index == none { return "" }
    let (first, last) = (starts.at(index), starts.at(index + 1) - 1)
    str(first) + if last > first { "–" + str(last) }
  }
  let sides = (("pupil", words.pupils-pages), ("key", words.key-pages)).filter(((side, _)) => {
    data.parts.any(part => part.side == side)
  })
  let name(activity) = text(weight: "bold", words-of(activity).title)
  title-line(cover)
  block(inset: (top: spacing.near, bottom: spacing.apart), words.pack-remark + own-instructions(cover))
  subheading(words.inside)
  let columns = ((words.activity, 1), ..sides.map(((_, label)) => (label, column-width.widest)))
  let rows = data.settings.keys().map(it => (name(it), ..sides.map(((side, _)) => pages(it, side))))
  ruled-table(columns, rows, type-size.lead, spacing.usual)
  if data.left-out.len() > 0 {
    v(spacing.apart)
    subheading(words.left-out)
    let rows = data.left-out.pairs().map(((activity, why)) => (name(activity), verbatim(why)))
    ruled-table(((words.activity, 0.3), (words.why, 0.7)), rows, type-size.note, spacing.near)
  }
}

// `brief` draws one version's key in small print. Short ones stand two abreast.
#let compact-keys(part, brief) = {
  key-head(part, phrase(words.compact, count: part.versions.len()))
  set text(size: key-size.small)
  let entry(version) = {
    block(sticky: true, inset: (bottom: spacing.tight), text(size: key-size.least, code-line(version)))
    brief(version)
  }
  let entries = part.versions.map(entry)
  let is-short = measure(entries.first(), width: area.width / 2 - spacing.section).height < area.height / 4
  grid(
    columns: (1fr,) * if is-short { 2 } else { 1 },
    column-gutter: spacing.section,
    inset: (y: spacing.near),
    stroke: (top: pen.hair + faint),
    ..entries.map(it => grid.cell(breakable: not is-short, it)),
  )
}
