"""From analysed words to the word table: filters, transcription and features."""
