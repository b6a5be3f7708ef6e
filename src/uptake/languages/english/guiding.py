"""Orders to a body that is moving."""

from uptake.languages.english import clauses, words

DENIAL_LEADS = True


def phrases(text: str) -> list[str]:
    return [phrase.value for phrase in clauses.phrases(text)]


def plain_gist(text: str) -> str:
    return "go_on" if words.RESUME.make_up(text, words.PADDING) else ""


def settled(phrase: str) -> str:
    """The next word may make "stop" into "stop by"."""
    return phrase.rpartition(" ")[0]


def is_closed(text: str) -> bool:
    return text.endswith(("?", "!", "."))


def queues(text: str) -> bool:
    return words.QUEUED.within(text) or clauses.is_joined(text)


def redirects(text: str) -> bool:
    return words.REPAIR.opens(words.PADDING.after(text)) or words.FOLLOW_UP.opens(text)
