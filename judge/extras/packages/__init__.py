"""The files of other tools, a module for each."""
