"""Admitting, reading and answering what people do."""
