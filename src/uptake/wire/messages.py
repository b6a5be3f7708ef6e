"""What the JSON protocols share: strict parsing, faults, and identifiers."""

import base64
import re
import secrets
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from uptake.inputs.shape import DEEPEST, extent_of

Json = dict[str, Any]

LARGEST_MESSAGE = 21_000_000  # Bytes: the Realtime API's 15 MiB of audio, in base64.
LARGEST_WITHOUT_AUDIO = 1_000_000  # Or an image item.
_MEDIA = re.compile(r'"(?:audio|image_url)"\s*:\s*"[^"]*"')
IMAGE_PREFIX = re.compile(r"data:image/(png|jpe?g);base64,", re.IGNORECASE)

Instructions = Annotated[str, Field(max_length=100_000)]
Text = Annotated[str, Field(max_length=10_000)]
Identifier = Annotated[str, Field(min_length=1, max_length=512)]


class WireError(Exception):
    """The client's fault, to be told in its own protocol. The call goes on."""

    def __init__(self, code: str, message: str, param: str | None = None) -> None:
        super().__init__(message)
        self.code, self.param = code, param


class Message(BaseModel):
    """An unknown field is refused, so that nobody believes it took effect."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


M = TypeVar("M", bound=BaseModel)


def _from_base64(text: Any) -> bytes:
    if not isinstance(text, str):
        raise ValueError("it must be base64 text")
    return base64.b64decode(text, validate=True)


def _from_data_uri(text: Any) -> bytes:
    if not (prefix := isinstance(text, str) and IMAGE_PREFIX.match(text)):
        raise ValueError("it must be a PNG or JPEG data URI, as in data:image/png;base64,...; no URL is fetched")
    return _from_base64(text[prefix.end() :])


Base64 = Annotated[bytes, BeforeValidator(_from_base64)]
ImageFile = Annotated[bytes, BeforeValidator(_from_data_uri)]


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def to_data_uri(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{to_base64(jpeg)}"


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(10)}"


def new_session_id(prefix: str) -> str:
    return new_id(f"{prefix}_uptake")


def is_uptakes(session: Json) -> bool:
    """Only then may a client declare a tool's `effect`, which other servers refuse."""
    return "_uptake_" in str(session.get("id"))


def milliseconds(seconds: float) -> int:
    return max(0, round(seconds * 1000))


def read_json(data: str | bytes) -> Json:
    if len(data) > LARGEST_MESSAGE:
        raise WireError("message_too_large", f"A message may be up to {LARGEST_MESSAGE} bytes.")
    if isinstance(data, bytes):
        raise WireError("invalid_json", "Messages must be JSON in text frames.")
    # Before it is parsed, which for so many small values would take seconds.
    if len(data) > LARGEST_WITHOUT_AUDIO and len(_MEDIA.sub("", data)) > LARGEST_WITHOUT_AUDIO:
        problem = f"Beside its audio and images, a message may be up to {LARGEST_WITHOUT_AUDIO} bytes."
        raise WireError("message_too_large", problem)
    try:
        message = from_json(data, allow_inf_nan=False)
    except (ValueError, TypeError) as error:  # The latter for half of an emoji.
        raise WireError("invalid_json", f"The message is not JSON: {error}.") from error
    if not isinstance(message, dict):
        raise WireError("invalid_json", "A message must be a JSON object.")
    if extent_of(message, LARGEST_MESSAGE).too_deep:
        raise WireError("invalid_json", f"A message may be nested up to {DEEPEST} levels deep.")
    return message


def choose(message: Json, key: str, kinds: Mapping[str, type[M]]) -> M:
    kind = message.get(key)
    if not isinstance(kind, str) or kind not in kinds:
        problem = f"{str(kind)[:80]!r} is not supported. The supported events are {', '.join(kinds)}."
        raise WireError("unsupported_event", problem, key)
    return validated(kinds[kind], message)


def validated(model: type[M], value: Any, within: str = "") -> M:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
        param = ".".join(map(str, [within, *fault["loc"]] if within else fault["loc"]))[:200]
        if fault["type"] == "extra_forbidden":
            raise WireError("unknown_parameter", f"{param} is unknown, or not supported by Uptake.", param) from error
        code = "missing_required_parameter" if fault["type"] == "missing" else "invalid_value"
        raise WireError(code, f"{param}: {fault['msg'][:300]}.", param) from error
