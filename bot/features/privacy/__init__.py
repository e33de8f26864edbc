"""The feature that lets a person export what is stored about them, and have it erased."""
