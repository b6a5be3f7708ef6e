"""A call's checks in progress. They keep off the scheduler, so that no reply waits for one."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from functools import partial

from uptake.languages.english import ENGLISH
from uptake.planning import recall
from uptake.planning.chat import ChatModel
from uptake.planning.checker import Checker, Outcome
from uptake.threads import in_daemon_thread
from uptake.timeline.commands import CheckWanted
from uptake.timeline.events import Checked
from uptake.timeline.port import Port
from uptake.timeline.signs import Finding
from uptake.timeline.values import Situation

PATIENCE = 10.0  # Seconds, for either part. A finding would by then be stale.

Question = Callable[[ChatModel], Awaitable[Finding | None]]


class Checks:
    def __init__(
        self,
        chat: ChatModel | None,
        port: Port,
        uncharged: Callable[[], AbstractContextManager[None]],
    ) -> None:
        """The reasoner is loaded inside `uncharged`."""
        self._chat, self._port, self._uncharged = chat, port, uncharged
        self._next: tuple[int, Callable[[], Outcome]] | None = None
        self._quick: asyncio.Future[None] | None = None
        self._slow: asyncio.Future[None] | None = None
        self._asked: set[str] = set()
        self._seeking = False  # The slow check is for a word.
        self._warm, self._language = False, ENGLISH

    def start(self, checker: Checker, wanted: CheckWanted, situation: Situation) -> None:
        """While one is running, only the latest of those that follow is kept."""
        self._next, self._language = (wanted.check, partial(checker.check, wanted, situation)), checker.language
        if self._quick is None or self._quick.done():
            self._quick = self._port.spawn(self._check_all(), "checking")
        if "word_search" in wanted.matters:
            self.make_way()
            self._ask(wanted.check, partial(recall.missing_word, text=wanted.text, language=checker.language))
            if self._slow is None:
                self._port.post(Checked, check=wanted.check, slow=True)
            self._seeking = True

    def skip(self, wanted: CheckWanted) -> None:
        self._port.post(Checked, check=wanted.check)
        if "word_search" in wanted.matters:
            self._port.post(Checked, check=wanted.check, slow=True)

    def user_went_on(self) -> None:
        if self._seeking:
            self.make_way()

    def make_way(self) -> None:
        """The reasoner is wanted for something else."""
        if self._slow:
            self._slow.cancel()
        self._slow, self._seeking = None, False

    def warm_up(self) -> None:
        """Loading it, and its first reading of a prompt, would take longer than any cut-in can wait."""
        if self._chat and self._chat.at_hand and not self._chat.trusted:
            self._port.spawn(self._prepare(self._chat), "checking")

    async def _check_all(self) -> None:
        while self._next:
            (number, check), self._next, outcome = self._next, None, Outcome()
            try:
                async with asyncio.timeout(PATIENCE):
                    outcome = await in_daemon_thread(check)
            finally:
                self._port.post(Checked, check=number, findings=outcome.findings)
            claims = [claim for claim in outcome.open_claims if claim.text.strip(".,") not in self._asked]
            if claims and (self._slow is None or self._slow.done()):
                self._asked.add(claims[0].text.strip(".,"))
                self._ask(number, partial(recall.correction, claim=claims[0], language=self._language))

    def _ask(self, check: int, question: Question) -> None:
        if self._chat and self._chat.at_hand and (self._chat.trusted or self._language is ENGLISH):
            self._slow, self._seeking = self._port.spawn(self._answer(self._chat, check, question), "checking"), False

    async def _answer(self, chat: ChatModel, check: int, question: Question) -> None:
        try:
            await self._prepare(chat)
            async with asyncio.timeout(PATIENCE):
                finding = await question(chat)
        except Exception:
            self._port.post(Checked, check=check, slow=True)  # Or the turn would be held open for a word.
            raise
        if finding or self._seeking:
            self._port.post(Checked, check=check, findings=(finding,) if finding else (), slow=True)

    async def _prepare(self, chat: ChatModel) -> None:
        if not self._warm:
            with self._uncharged():
                await chat.prepare()
                await recall.warm_up(chat)
            self._warm = True
