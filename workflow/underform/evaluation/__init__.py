"""Experiments: sampling, scoring and the causes of errors."""
