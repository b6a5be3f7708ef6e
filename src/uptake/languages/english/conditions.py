"""The words that set a bound on a search, or lift one."""

from uptake.languages.english import words
from uptake.languages.phrases import Phrases

AT_MOST = words.AT_MOST | Phrases(
    "most|less|fewer|before|latest|cheaper|shorter|tops|budget|limit|"
    "(no|nothing|not|can't|don't)( \\w+){0,3} (more|over|above|longer|later|higher|bigger|further)"
)
AT_LEAST = words.AT_LEAST | Phrases("least|more|after|earliest|longer|bigger|larger|or up|upwards")
LIFTED = Phrases(
    "forget|never mind|ignore|drop|scrap|remove|(doesn't|don't|does not|do not) (matter|care|mind|need|have to)|"
    "no longer|any ?more|no (need|limit)|(isn't|is not|is no) (an? )?(issue|object|important|needed|necessary|coming)|"
    "after all"
)
