"""Events of the purist and pulp modes."""
