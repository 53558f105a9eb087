"""A row -> its wrong answers, each from one small named rule."""
