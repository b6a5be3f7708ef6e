"""What all that goes into a trace is made of."""

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Record(Value):
    """One line of a trace."""

    t: float
    type: str
