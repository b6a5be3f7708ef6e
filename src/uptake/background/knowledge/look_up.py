"""The tool that answers a question from the documents, or else from the web."""

from collections.abc import Callable
from pathlib import Path

from uptake.background.knowledge.answer import best_answer
from uptake.background.knowledge.findings import candidates_in
from uptake.background.knowledge.index import index_of
from uptake.background.knowledge.passages import whole_sentences
from uptake.background.knowledge.question import question_from
from uptake.background.knowledge.web import searcher
from uptake.background.tools import Tool
from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.models.meanings import MeaningEncoder
from uptake.models.sentences import SentenceEncoder
from uptake.threads import in_daemon_thread
from uptake.timeline.values import LOOK_UP, ToolPolicy, ToolSpec

PASSAGES_CHECKED = 4

SPEC = ToolSpec(
    name=LOOK_UP,
    description="Look that up.",
    parameters={
        "type": "object",
        "properties": {"question": {"type": "string", "description": "The user's question, in the user's words."}},
        "required": ["question"],
    },
    policy=ToolPolicy(effect="read", timeout=15.0, prefetch=True),
)


def facts_in(
    folder: Path, encoder: SentenceEncoder | MeaningEncoder, language: Language = ENGLISH
) -> Callable[[str], list[str]]:
    """From a statement to the sentences of the documents that may bear on it."""
    index = index_of(folder, encoder, language)

    def facts(statement: str) -> list[str]:
        asked = question_from(statement, language)
        passages = index.candidates(asked)[:PASSAGES_CHECKED] if asked.subjects else []
        return [sentence for passage in passages for sentence in whole_sentences(passage.text)]

    return facts


def look_up_tool(
    folder: Path | None,
    search: str | Tool | None,
    encoder: SentenceEncoder | MeaningEncoder,
    language: Language = ENGLISH,
) -> Tool:
    """A tool that gives an `answer` and its `source`, or `[]`. The folder is indexed before this returns.

    Args:
        folder: Holds the documents.
        search: A SearXNG server's URL, or a read tool whose one required argument takes the query.
    """
    if folder is None and search is None:
        raise UptakeError("there is nothing to look in: give a folder of documents, a search, or both")
    ask = None if search is None else searcher(search)  # First, since indexing can take minutes.
    index = None if folder is None else index_of(folder, encoder, language)

    async def look_up(question: str) -> dict[str, str] | list[str]:
        asked, answer = question_from(question, language), None
        if not asked.subjects:
            return []
        if index:
            answer = await in_daemon_thread(lambda: best_answer(asked, index.candidates(asked), encoder))
        if ask and not answer:
            result = await ask(asked.text)
            answer = await in_daemon_thread(lambda: best_answer(asked, candidates_in(result, asked), encoder))
        return answer or []

    return Tool(SPEC, look_up)
