"""Trail of Cthulhu, purist and pulp."""
