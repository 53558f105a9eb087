// A document -> its pages: each part is handed to its activity's sheet.typ.
#import "contents.typ": compact-keys, contents-page
#import "data.typ": data, sheet-direction, sheet-settings, words
#import "page.typ": sheet-page, title-of
#import "styles.typ": type-size, zero
#import "text.typ": line-edges

#let cover = (activity: none, side: "contents", code: data.parts.first().code, mark: none)
#let title = title-of(if data.left-out == none { data.parts.first() } else { cover })
#let only-keys = data.parts.all(part => part.side == "key")
#set document(title: if only-keys { title + " (" + words.key + ")" } else { title }, date: none)
// Without fallback, a font is used only where it is listed.
#set text(font: data.fonts, fallback: false, size: type-size.body)
#let (language, ..subtags) = sheet-settings.language.split("-")
#set text(lang: language, region: subtags.find(it => it.len() == 2), dir: sheet-direction)
// Drawings are measured from the left, whichever way the words run.
#set place(left)
#set text(..line-edges, overhang: false, ligatures: false)
#set par(leading: 0.06em, spacing: zero, linebreaks: "simple")
#set block(spacing: zero)
#show math.equation: set text(font: ("Noto Sans Math", ..data.fonts), fallback: false)
#show heading: it => it.body

#if data.left-out != none { sheet-page(cover, context contents-page(cover)) }
// One context for all, so that what has been measured for one part is remembered for the next.
#context for part in data.parts {
  import "/activities/" + part.activity + "/sheet.typ" as activity
  sheet-page(part, {
    if "versions" in part { compact-keys(part, activity.brief) } else if part.side == "key" {
      activity.key(part)
    } else { activity.pupil(part) }
  })
}
