"""The web app: one page, one JSON interface to the engine, and two ways to run them."""
