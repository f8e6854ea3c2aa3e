"""What a run hands to its readers: figures, tables, the page and the archive."""
