"""A learned model as users hold it: a file that predicts, explains and shows itself."""
