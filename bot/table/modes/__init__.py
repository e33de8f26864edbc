"""The rule modes. A new one is a package here and a line in `registry`."""
