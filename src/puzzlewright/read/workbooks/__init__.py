"""A spreadsheet file -> a table of its cells, as the spreadsheet shows them."""
