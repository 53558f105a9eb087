// A chain's links, in order of play -> the key's table, or a compact key.
// A link is (label:, answer:, question:, start:), where `start` says whether it is marked START.
#import "/export/typst/data.typ": words
#import "/export/typst/page.typ": labelled-chip
#import "/export/typst/styles.typ": column-width, key-size
#import "/export/typst/tables.typ": key-table

// `piece` heads the column of links that ask, and `reply` the column of those that answer.
#let chain-table(links, piece, reply) = {
  let columns = ((piece, column-width.long), (words.question, 0.6), (words.answer, 0.4), (reply, column-width.long))
  let name(link) = {
    text(weight: "bold", str(link.label))
    let mark = if link.start { words.start } else if link.question == none { words.end }
    if mark != none { " " + text(size: key-size.least, mark) }
  }
  let turns = links.zip(links.slice(1) + links.slice(0, 1))
  let rows = turns.filter(((link, _)) => link.question != none).map(((link, next)) => {
    (name(link), (typed: link.question), (typed: next.answer, weight: "bold"), name(next))
  })
  key-table(columns, rows)
}

#let chain-brief(links) = {
  let turns = links.map(link => {
    labelled-chip(link.label, ..(link.answer, link.question).filter(it => it != none))
  })
  turns.join(" ")
}
