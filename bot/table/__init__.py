"""One campaign as a use case finds it. Nothing here knows a feature or a mode."""
