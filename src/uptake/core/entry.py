"""One call in the ledger, and the moves that it may make.

    held ──► running ──► finished ──► undoing ──► undone
      │         ├──► failed    ▲─────────┘ (the undo failed)
      ▼         └──► cancelled
    dropped

Every change of state goes through `Entry.move`, which is why a call cannot start twice or end twice.
"""

from dataclasses import dataclass, field
from typing import Any, Literal, cast

from uptake.core.company import OWNER
from uptake.timeline import commands
from uptake.timeline.commands import Command
from uptake.timeline.values import CallState, CallView, Line, LineKind, Proposal, ToolPolicy, digest

MOVES: dict[tuple[CallState, CallState], type[commands.ToolRecord]] = {
    ("held", "dropped"): commands.ToolDropped,
    ("held", "running"): commands.ToolStarted,
    ("running", "finished"): commands.ToolFinished,
    ("running", "failed"): commands.ToolFailed,
    ("running", "cancelled"): commands.ToolCancelled,
    ("finished", "undoing"): commands.UndoStarted,
    ("undoing", "undone"): commands.ToolUndone,
    ("undoing", "finished"): commands.UndoFailed,
}


@dataclass(eq=False)
class Entry:
    call: str
    proposal: Proposal
    policy: ToolPolicy
    asked_in: int  # The revision that asked for it.
    revision: int  # The latest revision that was planned with it in view.
    state: CallState = "held"
    since: float = 0.0
    consent: Literal["given", "wanted", "asked"] = "given"
    corrects: "Entry | None" = None  # A write that has to be undone before this one starts.
    regretted: bool = False  # The user took it back after it started.
    permanent: bool = False  # Its undo failed, or it timed out and may have happened.
    guessed: bool = False  # Prefetched from a turn that was still open.
    untold: list[Line] = field(default_factory=list)  # A guess's outcome, kept until the turn asks for it.
    put_to_them: bool = False  # Its read-back has been queued.
    disputed: bool = False  # It rests on words that the agent has questioned.
    read_back_at: float = 0.0  # When the user had heard all of it.
    source: "Entry | None" = None  # The call that it waits, or waited, for. None while that is only a draft.
    unlinked: Proposal | None = None  # As it was before that call's result filled it in.
    linking: bool = False  # The call that it waited for has finished.
    progress: str = ""
    progress_told: bool = False
    result: Any = None
    halted: int | None = None  # Turns since this motion was stopped, while it could be taken up again.
    has_its_place: bool = False  # As a motion: in the queue, or instead of it.
    link_wanted_at: float | None = None  # While the reader is filling it in.

    @property
    def writes(self) -> bool:
        return self.policy.effect in ("write", "confirm")

    @property
    def moves(self) -> bool:
        return self.policy.effect == "motion"

    @property
    def working(self) -> bool:
        return self.state in ("running", "undoing")

    @property
    def live(self) -> bool:
        """Something is still to come of it."""
        return self.regretted or self.state in ("held", "running", "undoing")

    @property
    def cleared(self) -> bool:
        """It is held, and waits for nothing but time."""
        return self.state == "held" and self.consent == "given" and (self.linking or not self.proposal.after)

    def is_up_to(self, party: str) -> bool:
        """Whether they may confirm it, correct it or take it back."""
        return party in (OWNER, self.proposal.by)

    @property
    def on_hold(self) -> bool:
        """Unlike other doubts, it waits through the turns that follow."""
        return self.proposal.doubt in ("quoted", "guest")

    @property
    def stands(self) -> bool:
        """It has changed the world, or may have."""
        return self.writes and (self.state in ("running", "finished", "undoing") or self.permanent)

    @property
    def mark(self) -> tuple[str, str]:
        return self.proposal.name, digest(self.proposal.arguments)

    def is_same(self, proposal: Proposal) -> bool:
        return (self.proposal.name, self.proposal.arguments) == (proposal.name, proposal.arguments)

    def move(self, state: CallState, now: float, reason: str = "") -> Command:
        record = MOVES[self.state, state]
        self.state, self.since = state, now
        result = {"result": self.result} if record is commands.ToolFinished else {}
        return cast(Command, record(t=now, reason=reason, **self._identity(), **result))

    def held(self, now: float, reason: str) -> Command:
        self.since = now
        return commands.ToolHeld(t=now, reason=reason, **self._identity())

    def line(self, kind: LineKind) -> Line:
        proposal = self.proposal
        checks: dict[str, Any] = {"text": proposal.check, "spelling": proposal.spelling} if kind == "check" else {}
        facts = {"effect": self.policy.effect, "result": self.result, "mended": proposal.mended, **self._identity()}
        return Line(kind=kind, **facts, **checks)

    def view(self, last_revision: int) -> CallView:
        return CallView(
            request=self.proposal.request,
            state=self.state,
            writes=self.writes,
            disputed=self.disputed and not self.proposal.needs_yes,
            wants_consent=self.state == "held" and self.consent != "given",
            recent=self.asked_in == last_revision,
            result=self.result,
            after=self.proposal.after,
            source=self.source.call if self.source else None,
            progress=self.progress,
            moves=self.moves,
            halted=self.halted,
            spelt_back=bool(self.proposal.check),
            offered=bool(self.proposal.doubt) and self.consent != "given",
            **self._identity(),
        )

    def _identity(self) -> dict[str, Any]:
        return {"call": self.call, "name": self.proposal.name, "arguments": self.proposal.arguments}
