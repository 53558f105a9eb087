"""Another tool's export -> a table. One module knows each layout, and `registry` lists them."""
