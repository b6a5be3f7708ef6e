"""What shows how a turn stands, whom it is for, and what it states."""

from uptake.languages.contract.folder import Folder


class Heard(Folder):
    pass
