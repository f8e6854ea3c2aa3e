"""The bits that it takes to write down each part of a grammar. The prices are in `cost`."""
