"""A heading -> the language that it names."""

# Each language in English, Spanish, French, German, Portuguese and itself, without accents.
_NAMES = (
    "english ingles anglais englisch",
    "spanish espanol espagnol spanisch espanhol castellano",
    "french frances francais franzosisch",
    "german aleman allemand deutsch alemao",
    "portuguese portugues portugais portugiesisch",
    "italian italiano italien italienisch",
    "dutch neerlandes neerlandais niederlandisch holandes nederlands",
    "latin latein latim latina",
    "greek griego grec griechisch grego ελληνικα",
    "russian ruso russe russisch russo русскии",
    "ukrainian ucraniano ukrainien ukrainisch украінська",
    "polish polaco polonais polnisch polones polski",
    "czech checo tcheque tschechisch cestina",
    "swedish sueco suedois schwedisch svenska",
    "danish danes danois danisch dinamarques dansk",
    "norwegian noruego norvegien norwegisch noruegues norsk",
    "finnish fines finnois finnisch finlandes suomi",
    "hungarian hungaro hongrois ungarisch magyar",
    "romanian rumano roumain rumanisch romeno romana",
    "turkish turco turc turkisch turkce",
    "welsh gales gallois walisisch cymraeg",
    "irish irlandes irlandais irisch gaeilge",
    "catalan katalanisch catalao catala",
    "arabic arabe arabisch العربية",
    "hebrew hebreo hebreu hebraisch hebraico עברית",
    "persian farsi persa persan persisch",
    "chinese chino chinois chinesisch chines mandarin 中文",
    "japanese japones japonais japanisch 日本語",
    "korean coreano coreen koreanisch",
    "vietnamese vietnamita vietnamien vietnamesisch",
    *("hindi", "urdu", "bengali", "punjabi", "gujarati", "tamil", "thai", "swahili", "somali"),
    *("indonesian", "tagalog filipino", "maori", "afrikaans"),
)
_LANGUAGES = {name: names.split()[0] for names in _NAMES for name in names.split()}


def language_of(heading: str) -> str | None:
    """`heading` is in lower case and has no accents: `francais`, `french word`."""
    return _LANGUAGES.get(heading.removesuffix(" word").removesuffix(" translation"))
