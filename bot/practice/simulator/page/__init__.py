"""The practice server as a page on the loopback address: simcord's preview, and our additions."""

from bot.practice.simulator.page.session import PreviewPage, served

__all__ = ["PreviewPage", "served"]
