"""Remembers what simcord's page would work out again each time that it is drawn."""

import pickle

from simcord.preview import (
    _commands,
    _component_projection,
    _markdown,
    _media,
    _messages,
    _queries,
    _snapshot,
)


def reuse_between_drawings(monkeypatch):
    tokens, entries, pictures = {}, {}, {}
    entry_for_leaf, decode = _commands.entry_for_leaf, _media.MediaWorker._decode

    def markdown_tokens(*arguments, **options):
        key = repr((arguments, options))
        if key not in tokens:
            tokens[key] = pickle.dumps(_markdown.markdown_tokens(*arguments, **options))
        return pickle.loads(tokens[key])  # a copy, since the caller changes it

    def picker_entry(command, path, leaf):
        # The descriptions tell one language's entry from another's.
        descriptions = [each["description"] for each in (leaf, *(leaf.get("options") or ()))]
        key = (command["id"], *path, *descriptions)
        if key not in entries:
            entries[key] = entry_for_leaf(command, path, leaf)
        return entries[key]

    async def decoded(worker, key, picture, time):
        if (picture, time) not in pictures:  # each decoding starts an interpreter
            pictures[picture, time] = await decode(worker, key, picture, time)
        return pictures[picture, time]

    for module in (_component_projection, _messages, _queries, _snapshot):
        monkeypatch.setattr(module, "markdown_tokens", markdown_tokens)
    monkeypatch.setattr(_commands, "entry_for_leaf", picker_entry)
    monkeypatch.setattr(_media.MediaWorker, "_decode", decoded)
