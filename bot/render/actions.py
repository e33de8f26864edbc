"""What every package needs to give its buttons, menus and forms their ids."""

from bot.table.addresses import Action as Action
from bot.table.addresses import Address as Address

PATTERN = r"cronista:(?P<action>[a-z-]+):(?P<campaign>[0-9]+)(?P<numbers>(?::[0-9]+)*)"

SECRETS = Action("secrets")  # any post may carry it
