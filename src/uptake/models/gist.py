"""The classifier of words that are said to a body that moves, or about what a camera shows."""

from uptake.models.classifier import Classifier

FOR_A_BODY = ("move", "halt", "go_on", "progress")
# "detail" is any other question about the picture. "gone" and "there" ask to be told of a change.
FOR_THE_EYES = ("naming", "earlier", "survey", "presence", "detail", "gone", "there", "unwatch")


class Gist(Classifier):
    kinds = ("other", *FOR_A_BODY, *FOR_THE_EYES)
    most_tokens = 40
