"""Segments, features, alignment and rules. Knows no language and reads no file."""
