"""Declares what personal data each stored field holds.

A test fails until a new text field is listed here. A field is named as `Class.field`, for that
class and its subclasses, or bare for any class that has no line of its own. A nested value is
followed without being listed. So is a number: no other number can be equal to a Discord id, so one
is erased wherever it is.
"""

from dataclasses import fields
from enum import Enum, auto
from functools import cache
from types import NoneType
from typing import NamedTuple, get_args, get_type_hints


class Holds(Enum):
    """The kinds of content that a stored field can hold, which decide how it is erased."""

    PERSON = auto()  # ids of users
    SPEAKER = auto()  # a character's name, or the name of someone who acts without one
    WORDS = auto()  # typed by whoever acts; in a document, by the author on record
    QUOTATION = auto()  # words, or a value that has some, from an earlier entry
    WORDS_OR_QUOTATION = auto()  # the event does not say which
    MORE_WORDS = auto()  # typed with the value's other words, and perhaps in no event of theirs
    CHARACTER = auto()  # the character to whom a document belongs
    SHEET_WORDS = auto()  # words that go with a character, and are its maker's if none is on record
    RULE = auto()  # a line that play needs, which may end in notes in its author's own words
    FILE = auto()  # the digest of an upload
    RENDERED = auto()  # a post's lines, which may have any of the above within them
    GAME = auto()  # a key, dice, or the name of something in the game. Play needs it, so it stays
    GEOMETRY = auto()  # a map's squares and lines, which are nobody's and too many to look through


class StoredField(NamedTuple):
    name: str
    holds: Holds | None
    is_optional: bool


_FIELDS = {
    Holds.PERSON: """
        user_id gms owner lent_to pings players readers Wait.owing Illness.shown_to
        deputy Timer.debts Timer.told Post.author Message.admits Message.expels
        Authors.users Post.members
    """,
    Holds.SPEAKER: "who by names WebhookPost.name",
    Holds.WORDS: """
        text title benefit Series.label Posted.parts Posted.earlier
        SheetEdited.value Illness.detail Note.about KeptFile.alt_text
        Fight.notes Fight.declared Fight.readied
        SheetDraft.texts
    """,
    Holds.QUOTATION: """
        Undone.act Searched.found CluesDropped.clues ClueShared.clue HandoutGiven.handout
        NoteRemoved.note LeftToTable.notes HitMayCarryMore.abilities
    """,
    Holds.WORDS_OR_QUOTATION: "BenefitBought.benefit",
    Holds.MORE_WORDS: "BenefitOffer.reveal BenefitBought.reveal",
    Holds.CHARACTER: """
        Character.id Character.copy_of Macros.character Description.character Diary.character
        Wear.character
        CharacterOffer.character
    """,
    Holds.SHEET_WORDS: """
        Sheet.details Item.note Macros.dice Mind.crumbled PillarCrumbled.pillar Posted.portrait
        Noticed.portrait Description.text
        Sheet.prose Description.prose CharacterPage.description CharacterPage.portrait
    """,
    Holds.RULE: "taught",
    Holds.FILE: "KeptFile.digest",
    Holds.RENDERED: "Message.text WebhookPost.text WebhookPost.rolls WebhookPost.portrait",
    Holds.GEOMETRY: """
        Terrain.rows Terrain.walls Terrain.doors Squares.bits UnseenChanges.old_ground
        UnseenChanges.old_walls UnseenChanges.old_doors UnseenChanges.new_doors
    """,
    Holds.GAME: """
        name key ability label target targets source kind stat weapon device notation damage dice
        after amount does condition patient resource types what place

        Settings.mode Settings.timezone Settings.switches RuleChanged.value Timer.subject
        PartsReceived.sent_as Post.reply_token Control.custom_id Control.options WebhookPost.footer
        Control.lives_on
        Sheet.stats Sheet.marks SheetChanged.gained SheetChanged.lost SheetEdited.field
        Result.pieces DamageRolled.note DamageShared.shares EffectBegan.kept_the_gms
        Posted.to PrivateLine.title EnemyHealthChanged.word TimePassed.resting TurnLost.why

        AttackRequest.second_target AttackRequest.with_ QueuedTurn.conditions StoredRefusal.details
        AutoplayState.marks CastRequest.duration CastRequest.effect CastRequest.spell
        CastRequest.using CastRequest.at

        BattleMap.terrain squares square MoveRequest.to TokenMoved.manner
        MapPicture.ground MapPicture.light ShownToken.conditions ShownToken.hurt

        Awarded.totals Belongings.unpacked ItemMoved.giver ItemMoved.taker SheetUpdated.texts

        ContestBegan.first ContestBegan.second ContestEnded.winner ContestBegan.beside_second
        ContestEnded.beside_winner ContestJoined.quarry GroupFormed.leader GroupFormed.others
        Illness.ability_name Investigator.idle_seconds ReactionSuggested.reaction

        Attack.note Attack.qualities Bonus.to Bonus.type Channel.energy
        Creature.armour_bonuses
        Creature.cmb_by_manoeuvre Creature.cmd_by_manoeuvre
        Creature.creature_type Creature.feats Creature.immune Creature.lacks Creature.provisos
        Creature.regeneration_stopped_by Creature.seen Creature.size Creature.spells_today
        Creature.subtypes Creature.traits Creature.vulnerable DisorderGained.instead_of
        Lowering.score Reduction.bypassed_by Rested.counsellor Rider.proviso Rider.save Spell.note
        Spell.per AfflictionChanged.change Damage.qualities Damage.save DamageChanged.word
        DamageTaken.lost DamageTaken.provisos ProvisoNoted.proviso DefenceApplied.defence
        Ruling.lost
        Bonus.about Requirement.any_of Effect.variant Effect.secret_term Damage.tags
        Creature.alignment Creature.classes Creature.features Creature.role Creature.score_changes
        replaced choices CastRequest.with_ Cooldowns.until LoreTold.facts
        Cooldowns.began Creature.longer_reaches
        EffectSource.cancels EffectSource.descriptors EffectSource.pool EffectSource.save enemy
        RaceUnknown.spared Rider.largest Rider.spares

        Authors.digest Authors.typed_into reply_to
        PrivateFigures.changed_in ContestAsked.opponent TypedSide.spends
        LeftToGm.unspent BenefitOffered.other_abilities ReadiedTaken.ahead_of
        NpcRevealed.known_as Aliases.names
        DeviceChanged.change HazardChanged.exempt HazardChanged.hazard SanityDieChosen.attribute
        DiscardedFile.digest SheetDraft.family SheetDraft.step SheetDraft.focus SheetDraft.picks
        SheetDraft.ratings Control.notes Control.ticked
        FreeSheet.health_names FreeWeapon.figures FreeWeapon.written InitiativeResult.figures
    """,
}
DECLARED = {field: holds for holds, fields in _FIELDS.items() for field in fields.split()}


def declaration_of(kind: type, field: str) -> str | None:
    """Return the name under which a class's field is declared here, or None if it is not."""
    candidates = (*(f"{each.__name__}.{field}" for each in kind.__mro__), field)
    return next((each for each in candidates if each in DECLARED), None)


@cache
def _layout(kind: type) -> tuple[StoredField, ...]:
    hints = get_type_hints(kind)
    return tuple(
        StoredField(
            name, DECLARED.get(declaration_of(kind, name) or ""), NoneType in get_args(hint)
        )
        for name, hint in ((each.name, hints[each.name]) for each in fields(kind))
    )


def fields_of(value: object) -> tuple[StoredField, ...]:
    """Return each field of a dataclass instance, with what it holds and whether it is optional."""
    kind: type = type(value)
    return _layout(kind)
