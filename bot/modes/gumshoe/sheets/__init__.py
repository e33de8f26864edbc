"""The readers of GUMSHOE sheets, from text and from Foundry VTT."""
