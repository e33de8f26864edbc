"""Renders what the rules of a map add to a post."""

from bot.modes.pathfinder.combat.circumstances import OffTheGround
from bot.modes.pathfinder.on_map.approaching import TargetSought
from bot.modes.pathfinder.on_map.attack_steps import AttackOutOfReach, SwarmCoversOthers
from bot.modes.pathfinder.on_map.forced_moves import TokenNotMoved
from bot.modes.pathfinder.on_map.lasting_areas import AreaEntered
from bot.modes.pathfinder.on_map.movement import SpeedAssumed
from bot.modes.pathfinder.on_map.moving import EarlyActionDue, MovePlanned
from bot.modes.pathfinder.on_map.opportunities import OpportunityTaken
from bot.modes.pathfinder.on_map.power_steps import AreaHoldsOthers, AreaPlaced, TargetsLeftOut
from bot.modes.pathfinder.powers.resolving import SplashLanded
from bot.render.draft import Draft, describe


@describe.register
def _opportunity_taken(event: OpportunityTaken, draft: Draft) -> None:
    draft.say("opportunity-taken", who=event.who)
    draft.subject = None


@describe.register
def _attack_out_of_reach(event: AttackOutOfReach, draft: Draft) -> None:
    draft.say("attack-out-of-reach", target=event.target)


@describe.register
def _swarm_covers_others(event: SwarmCoversOthers, draft: Draft) -> None:
    draft.say("swarm-covers-others", names=event.names)


@describe.register
def _token_not_moved(event: TokenNotMoved, draft: Draft) -> None:
    key = "reposition-needs-square" if event.lacks_a_square else "manoeuvre-moves-token"
    draft.say(key, who=event.who)


@describe.register
def _targets_left_out(event: TargetsLeftOut, draft: Draft) -> None:
    draft.say("targets-left-out", count=event.count)


@describe.register
def _target_sought(event: TargetSought, draft: Draft) -> None:
    draft.say("target-sought", who=event.who)


@describe.register
def _splash_landed(event: SplashLanded, draft: Draft) -> None:
    draft.say("splash-lands", square=event.square, d8=event.direction)


@describe.register
def _area_entered(event: AreaEntered, draft: Draft) -> None:
    draft.say("area-entered", who=event.who, what=event.what)


@describe.register
def _move_planned(event: MovePlanned, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("move-planned", square=event.square))


@describe.register
def _early_action_due(event: EarlyActionDue, draft: Draft) -> None:
    draft.say("early-action-due", who=event.who)
    draft.subject = None


@describe.register
def _off_the_ground(event: OffTheGround, draft: Draft) -> None:
    draft.say("off-the-ground", who=event.who)


@describe.register
def _speed_assumed(event: SpeedAssumed, draft: Draft) -> None:
    draft.say("speed-assumed", who=event.who)


@describe.register
def _area_placed(event: AreaPlaced, draft: Draft) -> None:
    draft.say("area-placed", square=event.square)


@describe.register
def _area_holds_others(event: AreaHoldsOthers, draft: Draft) -> None:
    draft.say("area-holds-others", names=event.names)
