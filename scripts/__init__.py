"""These scripts write the generated parts of the manual, and a release's fixtures."""
