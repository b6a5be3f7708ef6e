"""Words about what is in view."""

from uptake.languages.contract.folder import Folder


class Seen(Folder):
    pass
