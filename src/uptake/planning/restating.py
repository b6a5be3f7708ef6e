"""Requests that were made in another language, in words that this language's reader can read a correction with."""

from collections.abc import Sequence

from uptake.languages.language import Language, written_in
from uptake.languages.spacing import joined
from uptake.planning.quick import QuickReader
from uptake.timeline.values import CallView, Proposal, Situation


def restated(situation: Situation, reader: QuickReader, languages: Sequence[Language]) -> Situation:
    language = reader.language

    def is_foreign(earlier: CallView | Proposal) -> bool:
        return earlier.name in reader.forms and written_in(earlier.request, languages, language) is not language

    def in_its_words(earlier: CallView | Proposal) -> str:
        form, results = reader.forms[earlier.name], language.results
        names = {parameter.path[-1]: parameter.description for parameter in form.parameters.values()}
        task = language.lines.task_phrase(form.name, form.spec.description)
        text = joined(map(results.sentence, [task, results.facts(earlier.arguments, whole=True, names=names)]))
        for other in (each for each in languages if each is not language):
            text = other.sounds.romanised(text)
        return text

    calls = [
        call.model_copy(update={"request": in_its_words(call)}) if is_foreign(call) else call
        for call in situation.calls
    ]
    if (draft := situation.draft) and is_foreign(draft):
        question = reader.forms[draft.name].parameters[draft.missing[0]].question()
        draft = draft.model_copy(update={"request": in_its_words(draft), "question": question})
    return situation.model_copy(update={"calls": tuple(calls), "draft": draft})
