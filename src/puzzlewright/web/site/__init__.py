"""The page, the installed engine and pinned downloads -> a static site."""
