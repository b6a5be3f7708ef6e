"""The tools and conversation items of OpenAI's protocols."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from uptake.inputs.prose import tidied
from uptake.inputs.shape import extent_of
from uptake.languages.spacing import joined
from uptake.timeline.values import Effect
from uptake.wire.messages import (
    LARGEST_WITHOUT_AUDIO,
    Base64,
    Identifier,
    ImageFile,
    Instructions,
    Json,
    Message,
    new_id,
)

MOST_TOOLS = 128
MOST_OBJECTS = 10_000  # In all of their schemas, which are checked on the event loop.


class FunctionTool(Message):
    type: Literal["function"] = "function"
    name: Annotated[str, Field(pattern=r"^[\w-]{1,128}$")]
    description: str | None = None
    parameters: Json | None = None
    strict: bool | None = None  # Arguments always fit the schema.
    effect: Effect | None = None  # Uptake's own addition.


def _not_too_many(tools: list[FunctionTool]) -> list[FunctionTool]:
    if sum(extent_of(tool.parameters, LARGEST_WITHOUT_AUDIO).objects for tool in tools) > MOST_OBJECTS:
        raise ValueError(f"together the schemas have more than the limit of {MOST_OBJECTS} JSON objects")
    return tools


Tools = Annotated[list[FunctionTool], Field(max_length=MOST_TOOLS), AfterValidator(_not_too_many)]
ToolChoice = Literal["auto", "none"]
PartType = Literal["input_text", "input_audio", "input_image", "output_text", "output_audio", "text", "audio"]


class Part(Message):
    type: PartType = "input_text"
    text: Instructions | None = None
    transcript: Instructions | None = None
    audio: Base64 | None = None
    image_url: ImageFile | None = None
    detail: Literal["auto", "low", "high"] | None = None
    annotations: list[Any] | None = None

    @model_validator(mode="after")
    def _image_where_it_belongs(self) -> Self:
        if (self.type == "input_image") != (self.image_url is not None):
            raise ValueError("an input_image part must have an image_url, and no other part may")
        return self


class _Item(Message):
    id: Identifier | None = None
    object: str | None = None
    status: str | None = None


def _as_parts(content: Any) -> Any:
    return [{"text": content}] if isinstance(content, str) else content


class MessageItem(_Item):
    type: Literal["message"] = "message"
    role: Literal["user", "assistant", "system", "developer"]
    content: Annotated[list[Part], BeforeValidator(_as_parts), Field(max_length=100)]
    phase: Annotated[Literal["commentary", "final_answer"] | None, Field(exclude=True)] = None

    @property
    def text(self) -> str:
        return tidied(joined(part.text or part.transcript or "" for part in self.content))

    @property
    def images(self) -> list[bytes]:
        return [part.image_url for part in self.content if part.image_url is not None]

    @model_validator(mode="after")
    def _images_are_the_users(self) -> Self:
        if self.images and self.role != "user":
            raise ValueError("only a user's message may have an image")
        return self


class CallItem(_Item):
    type: Literal["function_call"]
    call_id: Identifier = Field(default_factory=lambda: new_id("call"))
    name: Identifier
    arguments: Instructions


def _as_text(output: Any) -> Any:
    """Live's backend also takes an output as a list of parts."""
    if not isinstance(output, list):
        return output
    texts = [part.get("text") if isinstance(part, dict) else None for part in output]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("an output may hold only text")
    return "\n".join(map(str, texts))


class OutputItem(_Item):
    type: Literal["function_call_output"]
    call_id: Identifier
    output: Annotated[str, BeforeValidator(_as_text)]
    name: Annotated[Identifier | None, Field(exclude=True)] = None


def _typed(item: Any) -> Any:
    return {"type": "message"} | item if isinstance(item, dict) else item


Item = Annotated[MessageItem | CallItem | OutputItem, Field(discriminator="type"), BeforeValidator(_typed)]
