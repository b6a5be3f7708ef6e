"""Saving a logistic head in the form that `models.head` reads."""

from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from sklearn.linear_model import LogisticRegression

from uptake.models.catalog import CATALOG


def save_head(head: LogisticRegression, out: Path) -> None:
    weights = {"weight": head.coef_[0].astype(np.float32), "bias": head.intercept_.astype(np.float32)}
    save_file(weights, out, metadata={"version": "1", "base": CATALOG["sentences"].source})
