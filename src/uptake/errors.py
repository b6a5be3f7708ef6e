"""The exceptions that Uptake raises for a fault the user can mend."""


class UptakeError(Exception):
    """Bad input or a missing resource. Each argument is one line that names a thing and its cause."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class UpstreamError(UptakeError):
    """Another agent refused a key, limited the rate, or dropped the line. That says nothing of how well it talks."""


def one_line(error: BaseException) -> str:
    """The first line of an exception's message, or its type where it has none."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
