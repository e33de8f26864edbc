"""What is kept about a person: seeing it, and having it erased."""
