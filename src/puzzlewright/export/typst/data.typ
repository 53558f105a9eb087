// What Python sent, and the fixed words of the sheets.
#let data = json(bytes(sys.inputs.document))

// The settings that every sheet in the document shares: paper, title, language.
#let look = data.look
#let settings-of(activity) = data.settings.at(activity)

#let words-in(folder) = toml("/locales/" + look.language + "/" + folder + ".toml")
#let words = words-in("sheet")
#let words-of(activity) = words + words-in("activities/" + activity)

// A fixed sentence with its {gaps} filled.
#let phrase(sentence, ..values) = {
  for (name, value) in values.named() { sentence = sentence.replace("{" + name + "}", str(value)) }
  sentence
}
