"""A vision model behind the OpenAI chat API, as both spotter and viewer."""

import asyncio
import base64
import re
from collections.abc import Awaitable, Callable, Set
from typing import Any

from uptake.errors import UptakeError
from uptake.languages.english import words
from uptake.languages.english.showing import PERSON, bare, indefinite
from uptake.media.pictures import Picture, to_jpeg
from uptake.senses.scene.sources import tidied

PATIENCE = 30.0  # Seconds.
LONGEST_ANSWER = 400  # Characters.
LISTING = (
    "List the main things in this picture, the foremost first, separated by commas: a plain name for each, and nothing "
    "else. If there are none, answer: none."
)


class RemoteSight:
    backdrop: Set[str] = frozenset({PERSON})

    def __init__(self, complete: Callable[[list[dict[str, Any]]], Awaitable[str]]) -> None:
        self._complete = complete
        self._listed: tuple[str, ...] = ()

    async def prepare(self) -> None:
        """Somebody else keeps it running."""

    async def spot(self, picture: Picture) -> tuple[str, ...]:
        # Or else a "cup" would be gone, and a "mug" come, whenever the model chose another word.
        same = f" Keep these names for any that are still there: {', '.join(self._listed)}." if self._listed else ""
        names = re.split(r"[,;\n]| and ", await self._ask(LISTING + same, picture))
        self._listed = tidied(name.lstrip("0123456789.-* ") for name in names if bare(name) not in ("none", "nothing"))
        return self._listed

    async def name(self, picture: Picture) -> str:
        return bare(await self._ask("What is being shown to the camera? Give only its name.", picture))

    async def chance_of(self, thing: str, picture: Picture) -> float:
        said = await self._ask(f"Is there {indefinite(thing)} in the picture? Answer yes or no.", picture)
        return 1.0 if words.YES.opens(said) else 0.0 if words.NO.opens(said) else 0.5

    async def answer(self, question: str, picture: Picture) -> str:
        return await self._ask(f"{question} Answer briefly, in plain words that can be read aloud.", picture)

    async def _ask(self, text: str, picture: Picture) -> str:
        url = f"data:image/jpeg;base64,{base64.b64encode(await asyncio.to_thread(to_jpeg, picture)).decode()}"
        content = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": text}]
        try:
            answer = await asyncio.wait_for(self._complete([{"role": "user", "content": content}]), PATIENCE)
        except TimeoutError as error:
            raise UptakeError(f"the vision model gave no answer within {PATIENCE:g} s") from error
        return answer.strip()[:LONGEST_ANSWER]
