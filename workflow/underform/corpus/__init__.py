"""From sources to word counts: downloads, and one reader a format."""
