"""The learners and the grammars that they build. Knows no language and reads no file."""
