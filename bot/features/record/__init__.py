"""Reading the record, and taking entries back."""
