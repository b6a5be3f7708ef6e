"""What the parts of the scenario format share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from uptake.bench.scenarios import notation
from uptake.inputs.prose import file_named
from uptake.inputs.yaml_source import Where as Where


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )


class Misplaced(ValueError):
    """A fault that shows only across fields. `where` leads from the section that found it to the field to mend."""

    def __init__(self, where: Where, problem: str) -> None:
        super().__init__(problem)
        self.where = where


def _parsed_by(parser: Callable[[str], object]) -> AfterValidator:
    def check(text: str) -> str:
        parser(text)
        return text

    return AfterValidator(check)


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def one_or_list(item: Any) -> BeforeValidator:
    return BeforeValidator(_listed, json_schema_input_type=item | list[item])


def beside_the_scenario(path: Path, info: ValidationInfo) -> Path:
    """The context gives the folder of the file in which the path was written."""
    folder = Path((info.context or {}).get(str(path), ""))
    if not (found := file_named(folder, path)):
        raise ValueError(f"there is no file {folder / path}")
    return found.absolute()


_TEXT = BeforeValidator(lambda value: value, json_schema_input_type=str | float)

Text = Annotated[str, Field(min_length=1, max_length=5000), _TEXT]
MomentText = Annotated[Text, _parsed_by(notation.moment)]
ScriptText = Annotated[Text, _parsed_by(notation.script)]
Seconds = Annotated[float, Field(ge=0, le=notation.LONGEST_WAIT)]
Decibels = Annotated[float, Field(ge=-80, le=80)]
File = Annotated[Path, AfterValidator(beside_the_scenario)]
Fact = Annotated[list[Text], Field(min_length=1), one_or_list(str | float)]  # Any one of its wordings will do.
Facts = Annotated[list[Fact], one_or_list(str | float | list[str | float])]
Row = dict[str, Any]
