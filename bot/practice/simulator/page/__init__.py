"""Serves the practice server as a page on the loopback address, by extending simcord's preview."""

from bot.practice.simulator.page.session import PreviewPage, served

__all__ = ["PreviewPage", "served"]
