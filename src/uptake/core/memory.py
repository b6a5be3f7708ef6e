"""What was said and pushed so far, for the planner."""

from uptake.timeline import events
from uptake.timeline.values import Remark


class Memory:
    def __init__(self) -> None:
        self.history: list[Remark] = []
        self.notes: list[str] = []
        self.instructions: list[str] = []
        self._places: dict[int, int] = {}  # Of each speech, in the history.

    def said(self, event: events.Said, *, filler: bool, call: str | None) -> None:
        if event.text:
            self._places[event.speech] = len(self.history)
            self.history.append(Remark(by="agent", text=event.text, filler=filler, call=call))

    def take(self, event: events.Pushed | events.Recalled | events.Truncated) -> None:
        match event:
            case events.Pushed():
                (self.notes if event.channel == "thinking" else self.instructions).append(event.text)
            case events.Recalled(forget=True):
                blank = Remark(by=event.by, text="", filler=True)
                self.history = [blank if (r.by, r.text) == (event.by, event.text) else r for r in self.history]
            case events.Recalled():
                self.history.append(Remark(by=event.by, text=event.text))
            case events.Truncated() if event.speech in self._places:
                place = self._places[event.speech]
                filler = self.history[place].filler or not event.text
                self.history[place] = self.history[place].model_copy(update={"text": event.text, "filler": filler})
