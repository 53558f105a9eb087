// What Python sent: the puzzles, their settings, and the sheets' own words.
#let data = json(bytes(sys.inputs.document))

// The settings that every sheet in the document shares: paper, title, language.
#let sheet-settings = data.sheet-settings
#let settings-of(activity) = data.settings.at(activity)

#let is-large = sheet-settings.print_size == "large"
#let is-class-set = data.is-class-set
#let is-pack = data.left-out != none

// The way that the sheet's own words run.
#let sheet-direction = (ltr: ltr, rtl: rtl).at(data.direction)
#let words-in(file) = data.words.at(file)
#let words = words-in("sheet")
#let words-of(activity) = words + words-in("activities/" + activity)

// A fixed sentence with its {gaps} filled.
#let phrase(sentence, ..values) = {
  for (name, value) in values.named() { sentence = sentence.replace("{" + name + "}", str(value)) }
  sentence
}

// As the sheet's language writes them: in Turkish, i becomes İ.
#let capitals(letters) = upper(letters.clusters().map(it => data.capitals.at(it, default: it)).join())
