"""Reading the sheets of investigators and their enemies."""
