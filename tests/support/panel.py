"""Adds a test command whose private message has menus and a button, and edits itself in place."""

import discord


class Panel(discord.ui.View):
    def __init__(self):
        super().__init__(timeout=None)
        self.chosen = {"Weapon": "?", "Target": "?"}
        for title, labels in (("Weapon", ("axe", "bow")), ("Target", ("Zoog", "Wait for it"))):
            options = [discord.SelectOption(label=label) for label in labels]
            menu = discord.ui.Select(placeholder=title, options=options)
            menu.callback = lambda interaction, menu=menu: self._choose(interaction, menu)
            self.add_item(menu)

    @property
    def text(self):
        return "Plan: {Weapon} at {Target}".format(**self.chosen)

    async def _choose(self, interaction, menu):
        self.chosen[menu.placeholder] = menu.values[0]
        await interaction.response.edit_message(content=self.text, view=self)

    @discord.ui.button(label="Go")
    async def go(self, interaction, _):
        await interaction.response.edit_message(content=f"{self.text}. Done.", view=None)


async def add_panel_command(table):
    @table.bot.tree.command(description="A panel")
    async def panel(interaction: discord.Interaction):
        view = Panel()
        await interaction.response.send_message(view.text, view=view, ephemeral=True)

    table.manifest.append(panel.to_dict(table.bot.tree))
    await table.bot.http.bulk_upsert_global_commands(table.bot.application_id, table.manifest)
