"""What a finished run gives to readers: the page, figures and tables for a paper, the archive."""
