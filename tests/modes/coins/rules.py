import re
from fractions import Fraction

from bot.core.wording import Term
from bot.features.characters import reporting
from bot.locales import vocabulary
from bot.rules.checks import Modifier, check_against
from bot.rules.events import Attacked, Event
from bot.rules.sheet import Sheet
from bot.rules.switches import NumberSwitch
from bot.rules.turns.order import InitiativeResult
from bot.sheets.reader import Reader, with_pool
from bot.sheets.scanning import LabelledValue, key_for
from bot.table import roster

BRUISE = NumberSwitch("coins-bruise", 2, 1, 9)


class Gambler(Sheet, tag="test-gambler"):
    def conditions(self):
        return ("dead",) if self.value("health") <= 0 else ()


class GamblerReader(Reader):
    sheet_type, stats, details, marks = Gambler, ("health", "luck"), (), ()

    def scan(self, page):
        for found in page.take_all(re.compile(r"(\w+) (\d+),?")):
            yield LabelledValue(key_for(found[1], self.stats), found[1], found[2])

    def with_figure(self, sheet, key, value):
        return with_pool(sheet, key, value)

    def read_weapons(self, text):
        return ()


class Prayed(Event, tag="test-prayed"):
    who: str


class BellTolled(Event, tag="test-bell-tolled"):
    pass


def ability_names(table, sheet):
    return vocabulary("stat", ["luck"])


def toss(table, character, difficulty):
    luck = Modifier(character.sheet.value("luck"))
    return check_against(2, table.dice.roll(2), (luck,), difficulty or 3)


def check(table, character, request):
    tossed = toss(table, character, request.difficulty)
    reporting.emit_test(table, character, Term("stat-luck"), tossed)
    return tossed.success


def chances(table, character, request):
    short = (request.difficulty or 3) - character.sheet.value("luck")
    return (Fraction(sum(face >= short for face in (1, 2)), 2),)


def initiative(table, entrants):
    return [InitiativeResult((each.character.sheet.value("luck"),)) for each in entrants]


def attack(table, sequence, request):
    attacker, target = sequence.attacker, sequence.next_target()
    tossed = toss(table, attacker, None)
    reporting.emit_attack(
        table, attacker, target, Attacked(attacker.name, target.name, "fist", tossed)
    )
    if tossed.success:
        sequence.land(target, table.dial(BRUISE))


def hurt(table, character, damage, _nonlethal):
    sheet = character.sheet
    reporting.update_sheet(
        table, character, sheet.with_value("health", sheet.value("health") - damage)
    )


def heal(table, character, points, _temporary):
    reporting.update_sheet(table, character, character.sheet.restored("health", points))


def pray(table):
    character = roster.acting(table, None)
    table.emit(Prayed(character.name))
    sheet = character.sheet
    reporting.update_sheet(table, character, sheet.with_value("luck", sheet.value("luck") + 1))


def toll(table):
    table.emit(BellTolled())
