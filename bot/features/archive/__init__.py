"""The feature that exports, imports, rescues and deletes whole campaigns."""
