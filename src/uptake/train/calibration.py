"""Making a classifier's probabilities mean what they say."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, logsumexp


def temperature(log_odds: np.ndarray, right: np.ndarray) -> float:
    """What to divide the log odds by, so that held-out examples are as likely as they can be.

    `right` is true for each kind that an example may be given.
    """

    def surprise(heat: float) -> float:
        return float(-logsumexp(log_softmax(log_odds / heat, axis=1), axis=1, b=right).mean())

    return float(minimize_scalar(surprise, bounds=(0.5, 4), method="bounded").x)
