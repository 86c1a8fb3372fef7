"""All that the harness can do without. These files import it, and only cli.py imports them."""
