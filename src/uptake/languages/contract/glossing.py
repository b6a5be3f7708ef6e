"""What carries over to English, in which most tools are named."""

from uptake.languages.contract.folder import Folder


class Glossed(Folder):
    pass
