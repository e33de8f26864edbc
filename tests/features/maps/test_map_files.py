"""Maps from pictures and from Universal VTT exports."""

import io
import json
import random
import struct
import subprocess
import sys
import zlib
from base64 import b64encode

import pytest
from PIL import Image

from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.maps.uploads import pictures, reading
from bot.grid.terrain import Door
from tests.support.map_files import encoded, export, open_map, picture, points


def read(content, name="map.dd2vtt", size=None):
    return reading.read(name, content, size).blueprint()


def kept(blueprint):
    return Image.open(io.BytesIO(blueprint.picture))


def noise(width, height, seed=1):
    return Image.frombytes(
        "RGB", (width, height), random.Random(seed).randbytes(width * height * 3)
    )


def claiming(width, height, interlaced=False):
    """Return a tiny PNG whose header says that it has that size."""
    png, header = (
        picture(1, 1),
        struct.pack(">4sII5B", b"IHDR", width, height, 8, 2, 0, 0, interlaced),
    )
    return png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]


def test_an_exports_walls_are_moved_by_its_origin_and_cut_at_its_edge():
    found = read(export(objects_line_of_sight=[points((10.5, 20.5), (11, 21))]))
    assert sorted(found.terrain.walls) == [(0.5, 0.5, 1, 1), (3, 0, 3, 1), (3, 2, 3, 4)]
    assert (found.terrain.doors, found.open_doors) == ((Door((3, 1, 3, 2)),), ())


def test_an_open_portal_starts_open_and_one_off_the_picture_is_dropped():
    bounds = points((13, 21), (13, 22)), points((1, 1), (1, 2))
    found = read(export(portals=[{"bounds": each, "closed": False} for each in bounds]))
    assert found.open_doors == found.terrain.doors == (Door((3, 1, 3, 2)),)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), sort_keys=True, separators=(",", ":")).encode(),
        lambda text: text.replace("/", "\\/").replace("iVBOR", "iVBOR\\n").encode(),
        lambda text: text.replace("iVBOR", "data:image/png;base64,iVBOR").encode(),
    ],
)
def test_an_export_is_read_however_it_was_saved(saved):
    assert read(saved(export().decode())) == read(export())


def test_an_export_needs_no_picture_or_walls():
    found = read(export(image="", line_of_sight=[], portals=None))
    assert (found.picture, found.terrain.walls, found.terrain.width) == (None, (), 6)


def test_a_part_of_a_square_is_filled_out():
    found = read(export(resolution={"map_size": {"x": 1.5, "y": 1}}))
    assert (found.terrain.width, kept(found).size) == (2, (128, 64))
    assert kept(found).getpixel((90, 9)) != kept(found).getpixel((100, 9))


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("crypt 22x17.jpg", (22, 17)),
        ("Crypt_22_X_17.jpg", (22, 17)),
        ("crypt_440x340_[22x17].jpg", (22, 17)),
        ("crypt-17x22.jpg", (22, 17)),
    ],
)
def test_a_pictures_size_can_be_in_its_name(name, size):
    found = read(picture(440, 340, "JPEG"), name)
    assert (found.terrain.width, found.terrain.height) == size
    assert (found.name.lower(), found.is_stretched) == ("crypt", False)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("RGBA", "PNG"), ("P", "PNG"), ("LA", "PNG"), ("I;16", "PNG"), ("1", "PNG"), ("CMYK", "JPEG"), ("L", "JPEG"), ("P", "GIF"), ("RGBA", "WEBP"), ("RGB", "WEBP")],
)  # fmt: skip
def test_any_picture_is_kept_as_a_small_jpeg_of_whole_squares(mode, kind):
    image = kept(read(encoded(Image.new(mode, (421, 279)), kind), size=(3, 2)))
    assert (image.format, image.mode, image.size) == ("JPEG", "RGB", (192, 128))


def test_the_largest_map_keeps_a_bounded_picture():
    assert kept(read(picture(4000, 4000), size=(200, 200))).size == (1600, 1600)


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    image, exif = Image.new("RGB", (64, 128), "white"), Image.Exif()
    image.paste("black", (0, 0, 64, 64))
    exif[0x0112] = 6
    found = kept(read(encoded(image, "JPEG", exif=exif), size=(2, 1)))
    assert (found.getpixel((9, 9)), found.getpixel((120, 9))) == ((255,) * 3, (0,) * 3)
    assert not found.getexif()


@pytest.mark.parametrize("side", [5, 50, 64, 70, 100, 128, 140])
def test_no_pixel_of_a_square_depends_on_the_squares_around_it(side):
    def middle(seed):
        image = noise(3 * side, 3 * side, seed)
        image.paste(noise(side, side), (side, side))
        found = kept(read(encoded(image), size=(3, 3)))
        third = found.width // 3
        return found.crop((third, third, 2 * third, 2 * third)).tobytes()

    assert middle(2) == middle(3)


def test_only_a_webp_that_is_held_whole_has_the_lower_limit(monkeypatch):
    monkeypatch.setattr(pictures, "_MOST_BYTES_HELD", 999)
    assert read(picture(99, 99, "WEBP", icc_profile=b"odd"), size=(3, 3)).picture
    with pytest.raises(Refusal, match="too-heavy"):
        read(picture(99, 99, "WEBP", lossless=True), size=(3, 3))


def test_a_layout_can_be_a_text_file():
    assert read("#.#\r\n#…".encode("cp1252"), "message.txt").terrain.rows == ("#.##", "#...")


ZIGZAG = points(*((10 + n / 4000, 21 + n % 2) for n in range(limits.MAP_WALLS + 2)))
DOORS = [{"bounds": points((11, 21), (12, 21 + n / 999))} for n in range(limits.MAP_DOORS + 1)]
BAD_FILES = {
    "empty": (lambda: b"", "not-a-map-file"),
    "pdf": (lambda: b"%PDF-1.7", "not-a-map-file"),
    "svg": (lambda: b'<svg width="9" height="9"/>', "not-a-map-file"),
    "other json": (lambda: b'{"name": "Ada"}', "not-a-map-file"),
    "cut in its walls": (lambda: export()[:200], "map-file-cut-short"),
    "cut in its picture": (lambda: export()[:-30], "map-file-cut-short"),
    "deep": (lambda: b'{"a":' + b"[" * 99_999, "map-file-cut-short"),
    "wide": (lambda: b'{"a":[' + b"[]," * 999_999 + b"0]}", "too-many-walls"),
    "no size": (lambda: export(resolution={}), "map-file-bad-field"),
    "no number": (lambda: export(line_of_sight=[points((float("nan"), 1))]), "map-file-bad-field"),
    "half a door": (lambda: export(portals=[{"bounds": points((1, 1))}]), "map-file-bad-field"),
    "vast": (lambda: export(resolution={"map_size": {"x": 999, "y": 4}}), "map-size-out-of-range"),
    "walls": (lambda: export(line_of_sight=[ZIGZAG]), "too-many-walls"),
    "doors": (lambda: export(portals=DOORS), "too-many-doors"),
    "no base64": (lambda: export(image="A"), "map-picture-damaged"),
    "no picture": (lambda: export(image=b64encode(b"<svg/>").decode()), "map-picture-damaged"),
    "cut png": (lambda: encoded(noise(99, 99))[:9999], "map-picture-damaged"),
    "cut jpeg": (lambda: encoded(noise(99, 99), "JPEG")[:2999], "map-picture-damaged"),
    "cut webp": (lambda: encoded(noise(99, 99), "WEBP")[:2999], "map-picture-damaged"),
    "many pixels": (lambda: claiming(20_000, 20_000), "map-picture-too-large"),
    "long rows": (lambda: claiming(900_000, 9), "map-picture-too-large"),
    "interlaced": (lambda: claiming(9000, 9000, interlaced=True), "map-picture-too-heavy"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(case):
    content, why = BAD_FILES[case]
    with pytest.raises(Refusal, match=why):
        read(content(), "map 6x4.dd2vtt")


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_bad_files_are_refused_under_a_cap_on_memory(tmp_path):
    for name, (content, _) in BAD_FILES.items():
        (tmp_path / name).write_bytes(content())
    script = """
import pathlib, resource, sys
from bot.core.refusal import Refusal
from bot.features.maps.uploads import pictures, reading, universal_vtt
used = int(pathlib.Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_DATA, (used + (100 << 20),) * 2)
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        reading.read("map 6x4", path.read_bytes(), None).blueprint()
    except Refusal as refusal:
        print(path.name, refusal.key)
"""
    run = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert set(run.stdout.splitlines()) == {f"{name} {why}" for name, (_, why) in BAD_FILES.items()}


async def test_a_picture_may_be_larger_than_other_uploads(pathfinder):
    content = encoded(noise(2000, 2000), compress_level=0)
    await pathfinder(f"gm: /map new {pathfinder.attach('cave 10x10.png', content)}")
    ((digest, size),) = pathfinder.query("SELECT digest, size FROM files")
    assert (len(content) > 10 << 20, size < 1 << 20) == (True, True)
    assert open_map(pathfinder).picture.digest == digest


async def test_the_gm_is_told_what_is_wrong_with_a_file(pathfinder, monkeypatch):
    cave, hall = (
        pathfinder.attach("cave.png", picture(90, 60)),
        pathfinder.attach("a.uvtt", export()),
    )
    await pathfinder.refused(f"gm: /map new {cave}", "columns and rows")
    await pathfinder.refused(f"gm: /map new {hall} size:9x9", "its own size, 6×4")
    await pathfinder.refused(f"ana: /map new {hall}", "GM alone")
    assert "stretched" in (await pathfinder(f"gm: /map new {cave} size:2x3")).private
    monkeypatch.setattr(limits, "MAP_FILE_BYTES", 99)
    await pathfinder.refused(f"gm: /map new {hall}", "over the limit")


async def test_players_cannot_get_at_the_picture(pathfinder):
    await pathfinder(f"gm: /map new {pathfinder.attach('lair.uvtt', export())}")
    for step in ("/log", "/search text:lair", "/notebook", "/recap", "/transcript format:html"):
        reply = await pathfinder(f"ana: {step}")
        assert not any("jpg" in name for each in reply.messages for name in each.files)
        assert "image/jpeg" not in reply.seen_by("ana")
    await pathfinder.refused("ana: /campaign export", "GM alone")
