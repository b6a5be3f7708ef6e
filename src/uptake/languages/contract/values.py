"""Numbers, dates, codes and names, as they are said."""

from uptake.languages.contract.folder import Folder


class Valued(Folder):
    pass
