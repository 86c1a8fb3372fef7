"""The commands that judge, and what all commands share."""
