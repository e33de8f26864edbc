"""A fight's events and its tracker."""
