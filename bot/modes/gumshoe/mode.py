"""The definitions of the purist and pulp modes: one set of rules, with two sets of defaults."""

from dataclasses import replace

from bot.features.casefile.parts import Clues
from bot.features.characters.parts import CHANGED_HANDS, SHEET_WRITTEN, Health, SheetFiles, Sheets
from bot.features.fights.parts import Aid, Combat
from bot.features.panel.offers import OFFERS
from bot.features.panel.parts import AttackMenus
from bot.features.rolls.parts import Checks, Saves
from bot.features.waiting.inbox import GM_TASKS
from bot.modes.gumshoe import (
    ability_tests,
    building,
    buttons,
    characters,
    clues,
    combat,
    common,
    contests,
    gm_offers,
    health,
    madness,
    megalomania,
    offers,
    prepared_clues,
    refreshing,
    sanity,
    teamwork,
)
from bot.modes.gumshoe.commands import between_cases, illnesses, investigation, mind, tests
from bot.modes.gumshoe.render import (
    case_card,
    clues_and_havens,
    sanity_and_stability,
    tests_and_combat,
)
from bot.modes.gumshoe.rules.abilities import HEALTH, SANITY, STABILITY
from bot.modes.gumshoe.sheets import foundry
from bot.modes.gumshoe.sheets.reader import GumshoeReader
from bot.table import hooks
from bot.table.packages import Help, Mode, Role, Topic

PULP = Mode(
    key="pulp",
    family=common.FAMILY,
    home=__package__,
    reader=GumshoeReader(),
    commands=(investigation, tests, mind, illnesses, between_cases),
    render=(case_card, clues_and_havens, sanity_and_stability, tests_and_combat),
    parts=(
        Sheets(
            headline=(HEALTH, STABILITY, SANITY),
            charted=(SANITY, STABILITY),
            ability_names=characters.ability_names,
            weapon_names=combat.weapon_names,
            prepare=sanity.prepare,
            as_seen=madness.as_seen,
            as_written=madness.as_seen,
            has_spends=True,
            sections=characters.SECTIONS,
            overspent=building.overspent,
        ),
        building.BUILDER,
        SheetFiles(read_other_json=foundry.read),
        Health(damage=health.take_damage, heal=health.heal),
        Checks(
            options=frozenset({"difficulty", "spend", "modifier", "hidden", "obsession"}),
            check=ability_tests.check,
            chances=ability_tests.chances,
            call=ability_tests.call,
            opposites=ability_tests.OPPOSITES,
        ),
        Saves(
            names=characters.ability_names,
            difficulty=ability_tests.save_difficulty,
            roll=ability_tests.save,
        ),
        Clues(
            unfound=clues.unfound,
            reader=prepared_clues.reader,
            plant=prepared_clues.plant,
            discard=clues.discard,
        ),
        Aid(give=health.aid),
        Combat(
            options=frozenset(
                {"modifier", "spend", "cover", "point_blank", "second_target", "second_spend"}
            ),
            tracked=(HEALTH, STABILITY),
            initiative=combat.initiative,
            attack=combat.attack,
        ),
        gm_offers.MENUS,
        AttackMenus(request=offers.attack),
    ),
    hooks=(
        OFFERS.calls(offers.offers),
        buttons.LIFETIMES,
        hooks.TIME_PASSED.calls(refreshing.time_passes),
        hooks.SCENE_ENDED.calls(refreshing.scene_ends),
        GM_TASKS.calls(madness.gm_tasks),
        SHEET_WRITTEN.calls(characters.offer_armour),
        CHANGED_HANDS.calls(madness.pass_on_secrets),
        hooks.AFTER_COMMAND.calls(teamwork.finish_cooperations),
        hooks.AFTER_COMMAND.calls(contests.advance_all),
        hooks.AFTER_COMMAND.calls(megalomania.report_to_gm),
    ),
    switches=(*common.SWITCHES, *building.SWITCHES),
    help=(
        Help(
            Role.PLAYER,
            (
                "clue find",
                "spend",
                "clue share",
                "group piggyback",
                "contest start",
                "aid",
                "psychoanalysis calm",
            ),
            Topic.RULES,
        ),
        Help(
            Role.GM,
            ("clue plant", "clue offer", "contest start", "haven open", "case end"),
            Topic.RULES,
        ),
        Help(
            Role.GM,
            ("stability test", "stability drive", "sanity revelation", "sanity illness"),
            Topic.HORROR,
        ),
    ),
)
PURIST = replace(PULP, key="purist", defaults=common.PURIST_DEFAULTS)
