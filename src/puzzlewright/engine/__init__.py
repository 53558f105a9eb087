"""Make, pack, check, save and load: the only code that knows the whole way."""
