"""A module for each topic, which holds it as `TOPIC`. It chooses numbers and wording, no more."""
