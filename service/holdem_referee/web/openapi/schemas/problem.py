from holdem_referee.documents.schemas.base import Response
from holdem_referee.documents.schemas.fields import Integer, Many, Text


class FaultSchema(Response):
    """One thing wrong with a document."""

    pointer = Text("A JSON Pointer to the field, such as `/actions/3/amount`; empty for the whole document.")
    detail = Text("What is wrong with it.")


class ProblemSchema(Response):
    """An error, as RFC 9457 defines it."""

    type = Text("`about:blank`: the status says what kind of problem it is.")
    title = Text("The name of the status.")
    status = Integer("The HTTP status.")
    detail = Text("The cause, for a person to read.")
    errors = Many(
        FaultSchema, "For a document that cannot be read, the faults found: by default up to 50.", optional=True
    )
