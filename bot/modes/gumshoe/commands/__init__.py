"""The slash commands and button handlers of the purist and pulp modes."""
