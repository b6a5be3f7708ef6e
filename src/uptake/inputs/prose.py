"""Text that a person wrote, as it looks to them. It is not for values that another program must know again."""

import re
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,30}m")
_UNWRITABLE = re.compile(r"[\0\ud800-\udfff]")
# Unicode would fold the old forms of kanji, with which many families write their names.
_FOLDABLE = re.compile(r"[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")


def tidied(text: str) -> str:
    joined = _FOLDABLE.sub(lambda run: normalize("NFC", run[0]), storable(_COLOUR_CODE.sub("", text)))
    return joined.replace("\xa0", " ")


def storable(text: str) -> str:
    """Half of an emoji, which a cut may leave, can be written to no file."""
    return _UNWRITABLE.sub("", text)


def file_named(folder: Path, written: str | Path) -> Path | None:
    """Or one whose name looks the same, as when a Mac has kept its accents apart."""
    path = folder / written
    with suppress(OSError):  # The name is too long.
        for each in (path, folder / normalize("NFD", str(written))):
            if each.is_file():
                return each
        return next((each for each in path.parent.iterdir() if tidied(each.name) == path.name and each.is_file()), None)
    return None
