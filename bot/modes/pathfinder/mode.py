"""Declares the Pathfinder mode: its commands, renderers, parts, hooks, house rules and help."""

from bot.features.belongings.parts import BelongingRules
from bot.features.casefile.parts import POWERS_PREPARED
from bot.features.characters.parts import SHEET_UPDATING, SHEET_WRITTEN, Health, SheetFiles, Sheets
from bot.features.fights.parts import Aid, Combat, EffectRules
from bot.features.fights.queueing import PLAN_NAMED
from bot.features.maps.parts import MapRules
from bot.features.panel.offers import OFFERS, UNKNOWN_POWERS
from bot.features.panel.parts import AttackMenus
from bot.features.rolls.amounts import DamageRules
from bot.features.rolls.parts import Checks, Saves
from bot.features.sanity.parts import Sanity
from bot.modes.pathfinder import (
    afflictions,
    attacking,
    bodies,
    buttons,
    characters,
    checks,
    choosing,
    commands,
    common,
    confusion,
    damage,
    dying,
    effects,
    endings,
    gm_offers,
    hit_point_changes,
    left_to_table,
    levels,
    offers,
    overlaps,
    recovery,
    sanity,
    stances,
    uses,
    using,
)
from bot.modes.pathfinder.combat import attacks, extras, hits, manoeuvres
from bot.modes.pathfinder.on_map import forced_moves, lasting_areas, movement, moving, turn_record
from bot.modes.pathfinder.powers import (
    casting,
    finding,
    summoning,
    teaching,
    triggers,
)
from bot.modes.pathfinder.render import combat, minds, on_map
from bot.modes.pathfinder.render import powers as power_lines
from bot.modes.pathfinder.render import sheets as sheet_lines
from bot.modes.pathfinder.rules import conditions, experience, hit_points, skills
from bot.modes.pathfinder.rules.lasting import follows
from bot.modes.pathfinder.rules.powers import Rule
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.modes.pathfinder.sheets.splitting import split_blocks
from bot.table import hooks
from bot.table.packages import Help, HelpScreen, Mode, Role, Topic

PATHFINDER = Mode(
    key="pathfinder",
    family=common.FAMILY,
    home=__package__,
    reader=PathfinderReader(),
    commands=(commands,),
    render=(combat, minds, on_map, power_lines, sheet_lines),
    parts=(
        Sheets(
            headline=("hp", "sanity", "ac", "fort", "ref", "will", "perception"),
            charted=("sanity",),
            ability_names=characters.ability_names,
            sections=characters.SECTIONS,
            prepare=characters.prepare,
            as_seen=effects.as_seen,
            as_written=effects.as_written,
            weapon_names=attacking.weapon_names,
            unknown=teaching.unknown_of,
            own_powers=teaching.own_lines,
        ),
        SheetFiles(
            exported=characters.exported,
            imported=characters.imported,
            unaffected=hit_point_changes.unaffected,
            split=split_blocks,
        ),
        Health(
            damage=damage.deal_untyped,
            heal=damage.heal,
            options=frozenset({"nonlethal", "temporary"}),
        ),
        DamageRules(
            damage=hits.typed_damage, healing=hits.typed_healing, foreseen=hits.expected_damage
        ),
        BelongingRules(
            counters=uses.granted_counters,
            worth=experience.worth,
            item_use=using.item_use,
            powers=lambda table, sheet: finding.suggestions(table, sheet, None, only_own=True),
            power_use=choosing.own_use,
            choices=choosing.offered_with,
        ),
        Aid(give=choosing.aid),
        Checks(
            options=frozenset({"difficulty", "modifier", "hidden", "foe", "against"}),
            check=checks.check,
            chances=checks.chances,
            may_try=skills.may_try,
            opposites=skills.OPPOSITES,
        ),
        Saves(names=checks.save_names, difficulty=checks.save_difficulty, roll=checks.save),
        Combat(
            options=frozenset(
                {"modifier", "full", "defence", "manoeuvre", "damage", "with_", "point_blank"}
            ),
            tracked=("hp", "temp-hp", "nonlethal", "ac"),
            initiative=attacks.initiative,
            attack=attacking.attack,
            is_futile=attacking.is_futile,
            extras=extras.extra_names,
            figures=effects.tracked,
        ),
        EffectRules(
            round_seconds=hit_points.SECONDS_IN_A_ROUND,
            options=frozenset({"level", "bonuses"}),
            known=effects.known,
            recipe=effects.recipe,
            as_it_takes=effects.effect_on_target,
            remark=overlaps.note,
            ends_by_a_roll=lambda effect: follows(effect, Rule.SAVE_AGAIN),
            in_force=conditions.in_force,
        ),
        Sanity(save=sanity.sanity_save, rest=recovery.rest, disorder_names=recovery.disorders_of),
        MapRules(
            size=bodies.space,
            move_in_fight=moving.move,
            options_in_fight=moving.options,
            walk_freely=movement.walk_freely,
        ),
        AttackMenus(request=offers.attack),
        gm_offers.MENUS,
    ),
    hooks=(
        OFFERS.calls(offers.offers),
        buttons.LIFETIMES,
        UNKNOWN_POWERS.calls(offers.unknown_powers),
        PLAN_NAMED.calls(using.plan_named),
        POWERS_PREPARED.calls(teaching.add_from_prep),
        hooks.EFFECTS_CHANGED.calls(hit_point_changes.follow_effects),
        hooks.EFFECTS_CHANGED.calls(endings.effects_changed),
        hooks.EFFECTS_CHANGED.calls(summoning.effects_changed),
        SHEET_UPDATING.calls(hit_point_changes.before_update),
        SHEET_WRITTEN.calls(stances.follow_sheet),
        SHEET_WRITTEN.calls(hit_point_changes.follow_sheet),
        SHEET_WRITTEN.calls(endings.after_falling),
        damage.HURT.calls(summoning.caster_hurt),
        manoeuvres.FORCED.calls(forced_moves.after_manoeuvre),
        manoeuvres.GRAPPLED.calls(triggers.grappled),
        hooks.TURN_CAME.calls(dying.heal_on_turn),
        hooks.TURN_CAME.calls(afflictions.turn_came),
        hooks.TURN_CAME.calls(endings.turn_came),
        hooks.TURN_CAME.calls(summoning.turn_came),
        hooks.TURN_CAME.calls(triggers.turn_came),
        hooks.TURN_CAME.calls(confusion.turn_came),
        hooks.TURN_ENDING.calls(triggers.turn_ended),
        hooks.MOVE_ON.calls(endings.after_a_fight),
        hooks.MOVE_ON.calls(summoning.remove_unused_copies),
        hooks.AFTER_COMMAND.calls(lasting_areas.remove_ended),
        hooks.AFTER_COMMAND.calls(turn_record.forget_ended_fights),
        hooks.AFTER_COMMAND.calls(levels.announce),
        hooks.AFTER_COMMAND.calls(left_to_table.note_arrivals),
        hooks.TIME_PASSED.calls(endings.time_passes),
        hooks.TIME_PASSED.calls(effects.rest_off_fatigue),
        hooks.TIME_PASSED.calls(recovery.time_passes),
        hooks.PASSED_OVER.calls(dying.roll_to_stabilise),
        hooks.CONDITIONS.calls(attacks.fight_conditions),
    ),
    switches=(common.INITIATIVE_FUMBLE, casting.NAME_ENEMY_SPELLS),
    help=(
        Help(Role.PLAYER, ("cast",), HelpScreen.FIGHTING, place=20),
        Help(
            Role.PLAYER,
            ("cast", "stance", "power add", "effect add", "heal", "init delay", "init ready"),
            Topic.RULES,
        ),
        Help(Role.GM, ("save",), HelpScreen.FIGHTING, place=20),
        Help(Role.GM, ("save", "cast", "power add", "effect add", "afflict"), Topic.RULES),
        Help(Role.GM, ("sanity save", "sanity rest", "sanity spell"), Topic.HORROR),
    ),
)
