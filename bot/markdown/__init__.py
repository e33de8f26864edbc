"""Discord's Markdown as one parsed tree, from which text is cut, shortened and written again."""
