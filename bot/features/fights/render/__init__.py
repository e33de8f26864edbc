"""This package renders a fight's events, effects and tracker."""
