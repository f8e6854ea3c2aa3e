"""Child-directed speech, from transcripts in CHAT, the format of CHILDES (MacWhinney 2000)."""
