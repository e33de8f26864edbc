"""`/character chart`."""

import io

from PIL import Image

from bot.features.record import history
from bot.table.caller import Caller


async def test_the_chart_follows_sanity_and_stability_and_leaves_out_what_was_undone(pulp):
    drive = "gm: /stability drive target:Irene strength:hard followed:false"
    await pulp(
        drive,
        drive,
        "gm: /undo",
        "ana: /character set stat:Name value:Ivy",
        "gm: /sanity revelation target:Ivy loss:2",
    )
    simulator = pulp.table.discord
    caller = Caller(simulator.here.id, simulator.person("ana").id)
    chart = await pulp.table.bot.referee.read_long(caller, lambda table: history.chart(table, None))
    lines = {label.key.removeprefix("stat-"): line for label, line in chart.lines.items()}
    assert lines == {"sanity": [(0, 8), (9, 6)], "stability": [(0, 8), (5, 4)]}
    (picture,) = pulp.uploads(await pulp("ana: /character chart")).values()
    colours = Image.open(io.BytesIO(picture)).getcolors(10_000)
    assert {(31, 119, 208), (240, 138, 0)} <= {colour for count, colour in colours if count > 1000}
