"""`Refusal` is the exception with which any layer turns down a user's request."""


class Refusal(Exception):  # noqa: N818 - an answer to the user, not a fault in the program
    """A request that cannot be granted. It rolls back its transaction and is answered privately.

    `key` names the catalogue line that gives the cause and the fix; `details` fill it in.
    """

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details
