"""Reads and writes the one-line notation of powers, in either language."""
