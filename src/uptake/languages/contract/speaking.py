"""How the agent words and voices what it says."""

from uptake.languages.contract.folder import Folder


class Spoken(Folder):
    pass
