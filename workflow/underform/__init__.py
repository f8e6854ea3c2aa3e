"""Learn underlying forms and phonological rules from analysed words."""
