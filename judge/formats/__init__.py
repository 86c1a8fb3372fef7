"""The cases of other tools, a module each. Each loads when its files are met."""
