"""The feature that shows the record, as a log, a transcript or a chart, and undoes entries."""
