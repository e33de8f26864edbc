"""The Spanish catalogues keep to one word for each thing, and to the names that were released."""

import re

import pytest

from bot.installed import installed
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.locales.vocabulary import vocabulary
from scripts.reference import leaves, synced

HOUSE_RULES_OF_1_1_0 = {
    "Negar a los jugadores lo que las reglas prohíben": "enforce-rules",
    "Los recién llegados entran sin que el director los apruebe": "open-table",
    "Iniciativa conjunta": "group-initiative",
    "Los jugadores infligen daño": "players-deal-damage",
    "Recordatorio que avisa también al director": "gm-reminder",
    "Guardar los mensajes normales en la historia": "keep-messages",
    "Publicar los mensajes normales como el personaje": "speak-in-character",
    "Horas por turno": "turn-hours",
    "Contar fines de semana": "count-weekends",
    "Aviso previo a las (horas)": "nudge-hours",
    "Saltar al segundo recordatorio": "auto-skip",
    "Salud y Estabilidad hasta 12": "rating-cap",
    "Los esbirros mueren a 0": "mooks",
    "Hipnosis como habilidad": "hypnosis",
    "Fuentes de Estabilidad": "sources",
    "Confianza": "confidence",
    "Recompensa de Cordura": "sanity-reward",
    "Igualar la dificultad es un éxito": "ties-succeed",
    "Controles de Estabilidad de los Mitos a +1": "mythos-harder",
    "Cordura hasta 10 menos Mitos de Cthulhu": "sanity-cap",
    "Solo cuesta Cordura la peor conmoción del caso": "worst-shock-only",
    "Dos pistolas": "two-pistols",
    "Un 1 natural en iniciativa es sorpresa": "initiative-fumble",
    "El dado de uso baja con (o menos)": "du-steps-on",
    "Situación enloquecedora": "du-maddening",
    "Tiradas de atributo": "du-roll",
    "Con Salud 0": "du-at-zero",
    "Niveles por cada −1 contra enemigos superiores": "du-levels-per-penalty",
    "Turnos por Intervalo": "du-interval",
    "Los recién llegados": "open-table",  # as that release's guide shortens it
}


def shown_lines():
    """Every line of the Spanish catalogues, less comments and the spellings that are only read."""
    installed()
    lines = "\n".join(catalogue.sources(Language.SPANISH)).splitlines()
    return [line for line in lines if not line.lstrip().startswith(("#", ".also"))]


@pytest.mark.parametrize(
    "unwanted",
    [
        r"[Qq]uien dirige|\b([Ee]l|al|del) Cronista",  # the GM is `$gm`, or `director` in a command
        r"\b([Uu]n|[Ll]os|[Ss]u|[Tt]u) control|Control(es)?\b|control de ",  # it is a `prueba`
        r"\b(a|de) el\b",
        r"[0-9]\.[0-9]",
        r"^kind-(?!not-given)[\w-]+ = (?!ningún |ninguna )",  # it completes `No conozco …`
    ],
)
def test_no_line_uses_a_wording_that_the_others_avoid(unwanted):
    assert [line for line in shown_lines() if re.search(unwanted, line)] == []


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
def test_no_option_is_described_as_its_command_or_another_of_its_options_is(locale):
    for name, command in leaves(synced(), locale).items():
        texts = [
            each["description_localizations"].get(locale, each["description"])
            for each in (command, *command["options"])
        ]
        assert len(set(texts)) == len(texts), name


def test_a_house_rule_is_still_found_by_its_released_name():
    keys = {switch.key for package in installed().packages for switch in package.switches}
    rules = vocabulary("switch", keys)
    assert {name: rules.pick(name) for name in HOUSE_RULES_OF_1_1_0} == HOUSE_RULES_OF_1_1_0


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Ambas", "both"),
        ("desv", "disadvantage"),
        ("Restauración", "restoration"),
        ("Curar", "heal"),
    ],
)
def test_a_choice_is_still_found_by_its_released_name(typed, key):
    installed()
    choices = ("both", "disadvantage", "lesser-restoration", "restoration", "heal")
    assert vocabulary("choice", choices).pick(typed) == key


async def test_the_gms_article_joins_the_preposition_before_it(pulp):
    await pulp("gm: /campaign set language:es", "gm: /turn wait repeat:true", "ana: /done")
    assert "el mensaje del Director" in (await pulp("bea: /done")).public
    assert "espera al Director" in (await pulp("wait 2d")).public
