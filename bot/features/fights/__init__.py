"""This feature runs fights in every mode: the turn order, attacks, effects and the tracker."""
