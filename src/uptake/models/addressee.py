"""The classifier of wording: was this said to the agent, to anyone, to someone else, or to oneself?"""

from uptake.models.classifier import Classifier


class Addressee(Classifier):
    # "mixed" is a request with a separate remark before or after it.
    kinds = ("request", "talk", "aside", "musing", "mixed")
