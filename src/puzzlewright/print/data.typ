// What Python sent, and the fixed words of the sheet.
#let data = json(bytes(sys.inputs.document))
#let settings = data.settings

#let words-in(path) = toml(path).at(settings.language)
#let words = words-in("/print/words.toml") + words-in("/activities/" + data.activity + "/words.toml")

// A fixed sentence with its {gaps} filled.
#let phrase(name, ..values) = {
  words.at(name).replace(regex("\{(\w+)\}"), gap => str(values.at(gap.captures.first())))
}
