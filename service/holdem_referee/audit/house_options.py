"""The house of an audit: its file, and the options that win over it."""

import hashlib
from dataclasses import replace

from holdem_referee.documents import Fault, InvalidDocument
from holdem_referee.documents.house import House, RakeRow, RowStakes
from holdem_referee.documents.house_file import MAX_HOUSE_BYTES, read_house_file
from holdem_referee.documents.jsonio import MalformedJson, parse_json
from holdem_referee.documents.values import Members
from holdem_referee.histories.input.decoding import decode_whole

_EXAMPLES = {"rules": '{"max_raises": 4}', "rake": '{"percent": 5, "cap": 3}'}
_NO_AMOUNT = 'Give a schedule, not an amount. For no rake at all, give {"percent": 0}.'


class BadHouseOptionError(ValueError):
    """`option` is `rules` or `rake`."""

    def __init__(self, option: str, detail: str) -> None:
        super().__init__(detail)
        self.option = option


def load_house(data: bytes) -> House:
    """A house file, in any usual encoding. Raises InvalidDocument."""
    if len(data) > MAX_HOUSE_BYTES:
        raise InvalidDocument([Fault("", f"A house file has at most {MAX_HOUSE_BYTES // 1024} KiB.")])
    return replace(read_house_file(decode_whole(data)), sha256=hashlib.sha256(data).hexdigest())


def with_options(house: House, profile: str | None = None, rules: str | None = None, rake: str | None = None) -> House:
    """`rules` and `rake` are JSON text. A fault in them is raised here, once, and not for each hand."""
    settings = _read_option("rules", rules)
    if profile and settings.setdefault("profile", profile) != profile:
        raise BadHouseOptionError("rules", f"It names a profile other than {profile!r}. Give only one.")
    schedule = _read_option("rake", rake)
    rows = (RakeRow(RowStakes(), **schedule),) if schedule else house.rake
    return replace(house, rules={**house.rules, **settings}, rake=rows, profile_asked_for="profile" in settings)


def _read_option(option: str, text: str | None) -> Members:
    if text is None:
        return {}
    from holdem_referee.documents.schemas.base import load  # marshmallow would slow the start of every audit
    from holdem_referee.documents.schemas.house import ScheduleSchema
    from holdem_referee.documents.schemas.house_rules import RulesSchema

    try:
        value = parse_json(text)
        if not isinstance(value, dict | None):
            raise BadHouseOptionError(option, f"Give a JSON object, such as {_EXAMPLES[option]}.")
        if value and option == "rake" and value.pop("amount", None) is not None:
            raise BadHouseOptionError(option, _NO_AMOUNT)
        return {} if value is None else load(RulesSchema if option == "rules" else ScheduleSchema, value)
    except MalformedJson as error:
        raise BadHouseOptionError(option, str(error)) from None
    except InvalidDocument as error:
        details = (f"{fault.pointer.lstrip('/')}: {fault.detail}" for fault in error.faults)
        raise BadHouseOptionError(option, " ".join(details)) from None
