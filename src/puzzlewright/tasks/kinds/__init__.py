"""A module for each kind of question. Its phrases are under its name in locales/*/questions/.

Each has `recognise(asked)`, which is given every way in which one of them fits a question.
"""
