"""The longer recipes, and the builds that they keep. A Python program loads none of them."""
