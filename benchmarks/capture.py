"""Names, codes and addresses taken by ear, from a scripted caller who listens to the read-back and mends it.

The caller speaks with a synthetic voice, but knows what the agent said without having to hear it.
"""

import json
from collections import defaultdict
from itertools import cycle
from typing import Any, Literal

import typer
from disfluent import FOLDER, tools_of
from harness import Outcome, play, share
from speech import VOICES, spoken

from uptake import Agent, Settings
from uptake.languages.english.spelling import ALPHABET, SIGNS
from uptake.media.audio import Samples

MOST_REPLIES = 3
PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth".split()


def bare(value: Any, kind: str) -> str:
    """Case cannot be heard, and nor can spaces and marks, except those of an e-mail address."""
    return "".join(c for c in str(value).lower() if c.isalnum() or (kind == "email" and not c.isspace()))


def carefully(characters: str) -> str:
    signs = {sign: word for word, sign in SIGNS.items()}
    said = [ALPHABET[ord(c) - ord("a")] if c.isalpha() else signs.get(c, c) for c in characters.lower() if c != " "]
    return ", ".join(said)


def mending(heard: str, value: str, kind: str) -> str:
    """One wrong character is named. Otherwise the wrong word, or the whole value, is spelt."""
    got, right = bare(heard, kind), bare(value, kind)
    wrong = [at for at, (a, b) in enumerate(zip(got, right, strict=False)) if a != b]
    if len(got) == len(right) and len(wrong) == 1 and right[wrong[0]].isalnum() and kind in ("code", "phone"):
        character = right[wrong[0]]
        sort, same_sort = ("letter", str.isalpha) if character.isalpha() else ("digit", str.isdigit)
        if same_sort(got[wrong[0]]):
            place = PLACES[sum(map(same_sort, right[: wrong[0]]))]
            return f"No, the {place} {sort} is {carefully(character)}."
    words = [word for word in value.split() if word.lower() not in heard.lower().split()]
    if len(words) == 1 and words[0].isalpha() and kind in ("name", "address"):
        return f"No, it's {carefully(words[0])}."
    return f"No, it's {spelling(value, kind)}."


def spelling(value: str, kind: str) -> str:
    user, at, domain = value.partition("@")
    if at:
        return f"{carefully(user)}, at {domain.replace('.', ' dot ').replace('-', ' hyphen ')}"
    *others, last = value.split()
    if kind in ("name", "address") and last.isalpha() and others:
        unusual = max(value.split(), key=lambda word: word.isalpha() * len(word)) if kind == "address" else last
        return f"{value}, that's {carefully(unusual)}"
    return carefully("".join(filter(str.isalnum, value)))


class Caller:
    def __init__(self, case: dict[str, str], voice: str) -> None:
        self._case, self._voice = case, voice
        self.replies = 0

    def __call__(self, outcome: Outcome) -> Samples | None:
        line, value, kind = outcome.of("agent.say")[-1].line, self._case["value"], self._case["kind"]
        heard = line.arguments.get(self._case["argument"], "")
        if self.replies == MOST_REPLIES or outcome.of("agent.said")[-1].rest:
            return None
        if line.kind == "check" and bare(heard, kind) != bare(value, kind):
            reply = mending(str(heard), value, kind)
        elif line.kind == "ask":
            reply = f"It's {spelling(value, kind)}."
        else:
            return None
        self.replies += 1
        return spoken(reply, self._voice)


def main(part: Literal["dev", "test"] = "test", every: int = 1, failures: bool = False) -> None:
    suite = json.loads((FOLDER / f"capture-{part}.json").read_bytes())
    agent = Agent(tools=tools_of(suite["tools"]), llm="off", settings=Settings(expected_echo=0))
    agent.load()
    scores = defaultdict(list)
    for case, voice in zip(suite["cases"][::every], cycle(VOICES[part]), strict=False):
        caller = Caller(case, voice)
        outcome = play(agent, spoken(case["text"], voice), then=caller)
        made = [call for call in outcome.calls if call["name"] == case["tool"]]
        # A read may be made again with the mended value. A write may not.
        last = made[-1:] if next(t for t in suite["tools"] if t["name"] == case["tool"])["effect"] == "read" else made
        got = [bare(call["arguments"].get(case["argument"]), case["kind"]) for call in last]
        right = got == [bare(case["value"], case["kind"])]
        scores["exactly right in the end"].append(right)
        scores[f"  of which {case['kind']}"].append(right)
        scores["right with no mending"].append(right and not caller.replies)
        scores["spelt back"].append(any(say.line.kind == "check" for say in outcome.of("agent.say")))
        if failures and not right:
            said = " ".join(said.text for said in outcome.of("agent.said"))
            print(f"{case['value']}: {outcome.heard}\n  {said}\n  {outcome.calls}", flush=True)
    for name, hits in scores.items():
        print(f"{name}: {share(hits)}")


if __name__ == "__main__":
    typer.run(main)
