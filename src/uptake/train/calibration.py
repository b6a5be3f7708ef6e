"""Making a classifier's probabilities mean what they say."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax


def temperature(log_odds: np.ndarray, truths: np.ndarray) -> float:
    """What to divide the log odds by, so that held-out examples are as likely as they can be."""

    def surprise(heat: float) -> float:
        return float(-log_softmax(log_odds / heat, axis=1)[np.arange(len(truths)), truths].mean())

    return float(minimize_scalar(surprise, bounds=(0.5, 4), method="bounded").x)
