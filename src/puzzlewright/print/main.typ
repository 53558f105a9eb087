// A document -> its pages: each part is handed to its activity's sheet.typ.
#import "data.typ": data, words
#import "page.typ": sheet-page, title
#import "/activities/" + data.activity + "/sheet.typ" as activity

#let only-keys = data.parts.all(part => part.side == "key")
#set document(title: if only-keys { title + " (" + words.key + ")" } else { title }, date: none)
// Without fallback, a font is used only where it is listed.
#set text(font: data.fonts, fallback: false, lang: data.settings.language, size: 11pt)
// Line boxes that hold accents and descenders, so that measuring a text measures its ink.
#set text(top-edge: 0.96em, bottom-edge: -0.26em, overhang: false, ligatures: false)
#set par(leading: 0.06em, spacing: 0pt, linebreaks: "simple")
#set block(spacing: 0pt)
#show math.equation: set text(font: ("Noto Sans Math", ..data.fonts), fallback: false)
#show heading: it => it.body

#for part in data.parts {
  sheet-page(part, context if part.side == "pupil" { activity.pupil(part) } else { activity.key(part) })
}
