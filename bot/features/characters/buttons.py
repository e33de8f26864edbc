"""Defines the ids of the character buttons and forms, and how long the review buttons last."""

from bot.features.characters.joining import Application
from bot.features.characters.pages import CharacterOffer
from bot.table.button_lifetimes import ButtonLifetime, declare
from bot.table.custom_ids import Action

CORRECT_SHEET = Action("correct-sheet")
CORRECT_FIGURE = Action("correct-figure")
TEACH = Action("teach-power")  # handled by the mode that has powers
SHEET_FORM = Action("sheet-form")
SET_FIGURE = Action("set-figure")
UPDATE_FORM = Action("update-form")
ASK_UPDATE = Action("ask-update")
ASK_NEW_CHARACTER = Action("ask-new-character")
APPROVE = Action("approve-character")
DECLINE = Action("decline-character")
REVEAL = Action("reveal-npc")
REVIEW = Action("review-character")
TAKE_OFFER = Action("take-offer")
WITHDRAW_OFFER = Action("withdraw-offer")


LIFETIMES = declare(
    ButtonLifetime(
        "application",
        (APPROVE, DECLINE, REVIEW),
        Application,
        lambda _, application: (application.id,),
    ),
    ButtonLifetime("character-offer", (TAKE_OFFER,), CharacterOffer),
)
