"""Speaking in character: by command, in private, or by simply writing."""
