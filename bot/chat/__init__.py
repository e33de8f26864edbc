"""All that knows Discord: commands, buttons, rendering and delivery."""
