"""The core in a world without models.

`stage` plays a scripted call, with the stand-ins of `world` and `planner`. `caller` and `chance` make up a whole call
from a seed, and `rules` judges it.
"""

from simulation.planner import TOOLS
from simulation.stage import Simulation

__all__ = ["TOOLS", "Simulation"]
