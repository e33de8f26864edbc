"""The practice table runs the real bot with stand-ins for Discord, the clock and the dice."""
