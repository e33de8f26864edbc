"""The use cases of the purist and pulp modes."""
