"""A small local judge for contest programs."""
