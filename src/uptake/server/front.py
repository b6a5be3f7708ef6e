"""The web page's HTML, with its wording in each language that the server speaks."""

import json
from collections.abc import Sequence
from typing import Any

from jinja2 import Environment, PackageLoader

from uptake.languages.language import Language

_TEMPLATES = Environment(loader=PackageLoader("uptake.server"), autoescape=True)


def front_page(languages: Sequence[Language]) -> str:
    wordings = {language.code: _wording(language) for language in languages}
    return _TEMPLATES.get_template("index.html").render(language=languages[0].code, wordings=wordings)


def _wording(language: Language) -> dict[str, Any]:
    """The page is written in English, and stays so wherever a language's file is silent."""
    file = language.path / "page.json"
    return {"font": "", "texts": {}, "reasons": {}} | (json.loads(file.read_bytes()) if file.exists() else {})
