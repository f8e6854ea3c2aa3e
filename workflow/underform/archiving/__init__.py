"""One file that holds a finished run, and the proof that its results reproduce."""
