"""Plays the panel by its labels, and counts the taps that this would take on a phone."""


class Thumb:
    """Uses one person's panel, and counts their taps."""

    def __init__(self, game, person):
        self.game, self.person, self.taps = game, person, 0
        self.reply = self.panel = None

    async def __call__(self, *labels):
        """Press or choose each label. A button takes one tap, and a dropdown takes two."""
        for label in labels:
            is_listed = self.panel and any(label in each for each in self.panel.menus.values())
            self.taps += 2 if is_listed else 1
            await self.play(f"{'choose' if is_listed else 'press'} {label}")
        return self

    async def play(self, step):
        self.reply = await self.game(f"{self.person}: {step}")
        private = [each for each in self.reply.messages if each.to == self.person]
        # A tap edits the panel in place, and any other private message is the action's own.
        panels = [each for each in private if each.edited] or private
        assert len(panels) <= 1, "the panel is one message"
        self.panel = panels[0] if panels else self.panel
        return self

    @property
    def text(self):
        return self.panel.text

    @property
    def buttons(self):
        return self.panel.buttons

    @property
    def public(self):
        return self.reply.public


async def opened(game, person, options=""):
    """Open a person's panel with `/act`, and return the `Thumb` that uses it."""
    return await Thumb(game, person).play(f"/act {options}")
