"""The extended model: the paper's future work, for real words. See docs/extended.md."""
