"""Running use cases: their transactions, the commit, and the posts still to be sent."""
