"""This feature tracks whose turn, answer or post the table is waiting for, and the deadlines."""
