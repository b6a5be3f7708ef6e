"""Every call that the ledger has entered. The few that can still move are kept in hand, apart from the rest, so that
a step costs no more at the end of a long conversation than at its start.
"""

from collections.abc import Callable, Collection

from uptake.core.entry import Entry
from uptake.timeline.values import CallView, Proposal, ToolPolicy


class Register:
    def __init__(self) -> None:
        self.in_hand: list[Entry] = []  # In the order in which they were entered.
        self._entries: dict[str, Entry] = {}
        self._views: dict[str, CallView] = {}  # Of those that have been put away, and are no longer recent.

    def __getitem__(self, call: str) -> Entry:
        return self._entries[call]

    def get(self, call: str) -> Entry | None:
        return self._entries.get(call)

    def held(self) -> list[Entry]:
        return [entry for entry in self.in_hand if entry.state == "held"]

    def latest(self, such: Callable[[Entry], bool]) -> Entry | None:
        return next(filter(such, reversed(self._entries.values())), None)

    def enter(self, proposal: Proposal, policy: ToolPolicy, revision: int) -> Entry:
        call = f"call_{len(self._entries) + 1}"
        entry = self._entries[call] = Entry(call, proposal, policy, revision, revision)
        self.in_hand = [*self.in_hand, entry]
        return entry

    def take_up(self, entry: Entry) -> Entry:
        """Before anything is done to a call that may have been put away."""
        self._views.pop(entry.call, None)
        if entry not in self.in_hand:
            self.in_hand = sorted([*self.in_hand, entry], key=lambda each: int(each.call.removeprefix("call_")))
        return entry

    def put_away(self, but: Collection[Entry]) -> None:
        self.in_hand = [each for each in self.in_hand if each.live or each.halted is not None or each in but]

    def views(self, party: str, revision: int) -> tuple[CallView, ...]:
        """What is not theirs to change is left out, so that no plan for their words can touch it."""
        return tuple(
            self._views.get(call) or self._view(entry, revision)
            for call, entry in self._entries.items()
            if not entry.guessed and (entry.is_up_to(party) or (entry.state == "finished" and not entry.writes))
        )

    def _view(self, entry: Entry, revision: int) -> CallView:
        view = entry.view(revision)
        if not view.recent and entry not in self.in_hand:
            self._views[entry.call] = view
        return view
