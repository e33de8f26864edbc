"""Time zones as people type them."""

from functools import cache
from zoneinfo import available_timezones

from babel import Locale

from bot.core.names import Named, Names
from bot.core.text import fold
from bot.locales.catalogue import Language


@cache
def time_zones() -> Names[str]:
    """Each zone by its id, and by its city in either language."""
    cities = [Locale(language).time_zones for language in Language]
    zones = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))

    def spellings(zone: str) -> tuple[str, ...]:
        translated = (each.get(zone, {}).get("city") for each in cities)
        return tuple(map(fold, (zone, zone.rpartition("/")[2], *filter(None, translated))))

    utc = Named("UTC", "UTC", ("utc", "gmt", "etc utc"))
    return Names("timezone", (utc, *(Named(zone, zone, spellings(zone)) for zone in zones)))
