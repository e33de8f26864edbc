"""The games' rules as plain functions: state and dice in, new state and events out."""
