"""This module finds a time zone by its id, a city or a country, in either language."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.core.names import Named, Names
from bot.core.text import fold, split_list
from bot.locales.catalogue import Language

# Countries with several zones, of which one holds nearly all the people.
_MAIN_ZONES = {
    "CL": "America/Santiago",
    "CN": "Asia/Shanghai",
    "EC": "America/Guayaquil",
    "ES": "Europe/Madrid",
    "NZ": "Pacific/Auckland",
    "PT": "Europe/Lisbon",
    "UA": "Europe/Kyiv",
}
# Large cities and regions that no zone is named after. For one listed twice, the user is asked.
_PLACES = {
    "Europe/Madrid": "Barcelona, Valencia, Sevilla, Seville, Zaragoza, Málaga, Murcia, Bilbao, "
    "Palma, Alicante, Valladolid, Vigo, Granada, Gijón, A Coruña, Córdoba, Santiago de Compostela",
    "Atlantic/Canary": "Canary Islands, Islas Canarias, Las Palmas, Tenerife",
    "Europe/London": "UK, England, Inglaterra, Scotland, Escocia, Wales, Gales, Great Britain, "
    "Manchester, Birmingham, Liverpool, Leeds, Glasgow, Edinburgh, Edimburgo, Bristol, Cardiff",
    "Europe/Berlin": "Munich, Hamburg, Hamburgo, Cologne, Colonia, Frankfurt, Fráncfort",
    "Europe/Paris": "Marseille, Marsella, Lyon, Toulouse",
    "Europe/Rome": "Milan, Naples, Nápoles, Turin",
    "Europe/Lisbon": "Porto, Oporto",
    "Europe/Amsterdam": "Holland, Holanda, Rotterdam",
    "Europe/Zurich": "Geneva, Ginebra",
    "Europe/Moscow": "Saint Petersburg, St Petersburg, San Petersburgo",
    "Europe/Istanbul": "Turkey, Ankara",
    "America/New_York": "NYC, Boston, Philadelphia, Filadelfia, Washington, Washington DC, "
    "Atlanta, Miami, Orlando, Charlotte, Baltimore, Pittsburgh",
    "America/Chicago": "Houston, Dallas, Austin, San Antonio, Minneapolis, Nashville, New Orleans",
    "America/Denver": "Salt Lake City, Albuquerque",
    "America/Los_Angeles": "California, San Francisco, San Diego, San Jose, Seattle, Portland, "
    "Las Vegas, Washington",
    "America/Toronto": "Montreal, Ottawa, Quebec",
    "America/Edmonton": "Calgary",
    "America/Mexico_City": "CDMX, Guadalajara, Puebla, León, Querétaro",
    "America/Costa_Rica": "San José",
    "America/Bogota": "Medellín, Cali, Barranquilla, Cartagena",
    "America/Caracas": "Maracaibo, Valencia",
    "America/Guayaquil": "Quito",
    "America/Lima": "Arequipa",
    "America/Santiago": "Valparaíso",
    "America/Argentina/Buenos_Aires": "Rosario, La Plata",
    "America/Argentina/Cordoba": "Córdoba",
    "America/Sao_Paulo": "Rio de Janeiro, Brasilia, Belo Horizonte",
    "Asia/Kolkata": "Delhi, New Delhi, Nueva Delhi, Mumbai, Bombay, Bangalore, Bengaluru, Chennai",
    "Asia/Shanghai": "Beijing, Pekín, Shenzhen, Guangzhou",
    "Asia/Tokyo": "Osaka, Kyoto, Kioto",
    "Africa/Johannesburg": "Cape Town, Ciudad del Cabo",
    "Australia/Sydney": "Canberra",
    "Pacific/Auckland": "Wellington",
}
_SHORT_NAMES = {"US": "USA, US, United States of America, EEUU, EE UU"}
# These are offered first when a name is ambiguous, as the zones are otherwise alphabetical.
_LARGEST = (
    "New_York Chicago Denver Los_Angeles Mexico_City Toronto Vancouver Sao_Paulo Sydney Moscow "
    "Buenos_Aires Berlin Jakarta"
)


class TimeZones(Names[str]):
    """This matches time zones by whole names only. A name that several share is ambiguous."""

    def matching(self, typed: str) -> list[Named[str]]:
        wanted = fold(typed)
        found = [each for each in self.entries if wanted in each.spellings]
        found.sort(key=lambda each: each.thing.rpartition("/")[2] not in _LARGEST.split())
        # Zones with the same offsets all year count as one match.
        by_offsets = {_monthly_offsets(each.thing): each for each in reversed(found)}
        return [each for each in found if each in by_offsets.values()]


@cache
def time_zones() -> Names[str]:
    locales = [Locale(language) for language in Language]
    zones = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    names = defaultdict(list, {zone: split_list(places) for zone, places in _PLACES.items()})
    for zone, country in _countries():
        names[zone] += (each.territories.get(country, "") for each in locales)
        names[zone] += split_list(_SHORT_NAMES.get(country, ""))

    def spellings(zone: str) -> tuple[str, ...]:
        cities = (each.time_zones.get(zone, {}).get("city") for each in locales)
        every = (zone, zone.rpartition("/")[2], *cities, *names[zone])
        return tuple(dict.fromkeys(map(fold, filter(None, every))))

    utc = Named("UTC", "UTC", ("utc", "gmt", "etc utc"))
    return TimeZones("timezone", (utc, *(Named(zone, zone, spellings(zone)) for zone in zones)))


def _countries() -> Iterator[tuple[str, str]]:
    """Yield each zone with the code of the country whose name should match it."""
    for country, zones in get_global("territory_zones").items():
        for zone in [_MAIN_ZONES[country]] if country in _MAIN_ZONES else zones:
            yield zone, country


def _monthly_offsets(zone: str) -> tuple[object, ...]:
    """Return a zone's UTC offset in the middle of each month of this year."""
    year = datetime.now(UTC).year
    moments = (datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in range(1, 13))
    return tuple(each.utcoffset() for each in moments)
