"""This feature plays turns without their player, by standing orders, queued turns or a deputy."""
