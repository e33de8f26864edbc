"""The Discord client, which answers interactions, reads messages and delivers posts."""
