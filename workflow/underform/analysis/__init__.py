"""From words to tagged morphs: one adapter an analyser, and the choice among analyses."""
