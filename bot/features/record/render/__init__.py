"""The record as pages, files and a chart."""
