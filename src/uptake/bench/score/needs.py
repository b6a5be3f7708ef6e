"""Whether a scenario's silence counts: an agent that serves nobody is silent at all the right moments too."""

from collections import defaultdict

from uptake.bench.score.verdicts import ScenarioResult


def twins_passed(results: list[ScenarioResult]) -> dict[str, bool]:
    """By id, for each result that needs twins and has them here. A twin that was not applicable is left out."""
    by_scenario = defaultdict(list)
    for result in results:
        by_scenario[result.scenario_id].append(result)
    verdicts = {}
    for result in results:
        named = [_alike(by_scenario[name], result) for name in result.needs]
        played = [twin for twins in named for twin in twins if not twin.not_applicable]
        if played and all(named):
            verdicts[result.id] = all(twin.passed for twin in played)
    return verdicts


def _alike(twins: list[ScenarioResult], result: ScenarioResult) -> list[ScenarioResult]:
    """Those with the same hint and swept value, where there are any."""
    twins = [twin for twin in twins if twin.hinted == result.hinted] or twins
    return [twin for twin in twins if twin.swept == result.swept] or twins
