"""Stores a campaign's uploads, each under the digest of its content."""

from sqlalchemy import Connection, delete, func, insert, select, update

from bot.store.models import FILES, MESSAGES


class Files:
    def __init__(self, connection: Connection, campaign_id: int) -> None:
        self._connection = connection
        self._own = {"campaign_id": campaign_id}

    def holds(self, digest: str) -> bool:
        query = select(FILES.c.size).filter_by(**self._own, digest=digest)
        return self._connection.scalar(query) is not None

    def total_size(self) -> int:
        query = select(func.sum(FILES.c.size)).filter_by(**self._own)
        return int(self._connection.scalar(query) or 0)

    def listed(self) -> list[tuple[str, int | None]]:
        """Return each file's digest, with the user who uploaded it."""
        query = select(FILES.c.digest, FILES.c.user_id).filter_by(**self._own)
        return [
            (digest, by) for digest, by in self._connection.execute(query.order_by(FILES.c.digest))
        ]

    def add(self, digest: str, content: bytes, user_id: int | None) -> None:
        row = {"digest": digest, "content": content, "size": len(content), "user_id": user_id}
        self._connection.execute(insert(FILES), self._own | row)

    def set_owner(self, digest: str, user_id: int) -> None:
        query = update(FILES).filter_by(**self._own, digest=digest)
        self._connection.execute(query.values(user_id=user_id))

    def content(self, digest: str) -> bytes | None:
        query = select(FILES.c.content).filter_by(**self._own, digest=digest)
        return self._connection.scalar(query)

    def link(self, digest: str) -> str | None:
        """Return Discord's link to the file, if the message that carried it still exists."""
        query = select(FILES.c.link).filter_by(**self._own, digest=digest)
        return self._connection.scalar(query.join(MESSAGES, MESSAGES.c.id == FILES.c.message_id))

    def set_link(self, digest: str, link: str, message_id: int) -> None:
        self._connection.execute(
            update(FILES)
            .filter_by(**self._own, digest=digest)
            .values(link=link, message_id=message_id)
        )

    def delete(self, digest: str) -> None:
        self._connection.execute(delete(FILES).filter_by(**self._own, digest=digest))

    def delete_one(self) -> bool:
        """Delete one of the campaign's files, and return False if none was left."""
        digest = self._connection.scalar(select(FILES.c.digest).filter_by(**self._own).limit(1))
        if digest is not None:
            self.delete(digest)
        return digest is not None
