"""Rules, profiles and house files."""

from holdem_referee.documents.schemas.base import Response
from holdem_referee.documents.schemas.fields import (
    ByName,
    Many,
    One,
    Text,
)
from holdem_referee.documents.schemas.house_rules import SettingsSchema
from holdem_referee.web.openapi.schemas.problem import FaultSchema


class ScenarioSchema(Response):
    """An example of a rule at work, which the test suite runs."""

    name = Text("Its title.")
    feature = Text("The name of the feature file that holds it.")
    text = Text("Its Gherkin, with any background first.")


class RuleSchema(Response):
    """One rule of the game."""

    id = Text("Its name in violations and notes, which never changes.")
    title = Text("A short heading.")
    topic = Text("The group that it is listed under.")
    statement = Text("The rule in plain words.")
    when_broken = Text("What a violation does to the hand; null for a rule that no record can break.", null=True)
    sources = Many(Text(), "Where it comes from.")
    settings = Many(Text(), "The settings that change it.")
    scenarios = Many(ScenarioSchema, "Examples on both sides of its boundary.")


class RuleListSchema(Response):
    """The catalogue of rules."""

    rules = Many(RuleSchema, "Every rule, or those that `search` found. Later releases may add more.")


class ProfileListSchema(Response):
    """The named sets of house rules."""

    profiles = ByName(One(SettingsSchema), "Each profile's settings, by its name.")


class HouseFileSchema(Response):
    """A file whose content is that of a house file."""

    file = Text("Its name in its zip, or that of the upload; null for a raw body.", null=True)
    content = Text("Its bytes, in base64.")
    errors = Many(FaultSchema, "What is wrong with it. A `detail` ends with its line, as in `(line 3)`.")


class HouseListSchema(Response):
    """The house files among some files."""

    houses = Many(HouseFileSchema, "The first ten.")
