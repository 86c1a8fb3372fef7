"""From a target to its problems: settings, cases and their own files."""
