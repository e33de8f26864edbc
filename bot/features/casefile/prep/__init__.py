"""One Markdown file of preparation: its outline, what that means, and importing it."""
