"""The commands of the purist and pulp modes."""
