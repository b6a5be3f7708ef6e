"""Natural-language inference: does what was said clash with something that is known?"""

import numpy as np

from uptake.models.classifier import Classifier, tidy


def paired(known: str, said: str) -> str:
    return f"{tidy(known)}.</s></s>{said}"


class Inference(Classifier):
    kinds = ("clashes", "agrees", "apart")  # In the publisher's order: contradiction, entailment, neutral.
    most_tokens = 128
    own_threads = 1  # It runs beside the scheduler's models, and must leave them a core.

    def compare(self, known: str, said: str) -> dict[str, float]:
        return self.judge(paired(known, said))

    def _pooled(self, states: np.ndarray) -> np.ndarray:
        return np.asarray(np.tanh(self._head["dense.weight"] @ states[0] + self._head["dense.bias"]))
