"""The panel's pages, each as one message."""
