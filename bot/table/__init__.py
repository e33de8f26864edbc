"""The model of one campaign that use cases work on. It knows no feature and no mode."""
