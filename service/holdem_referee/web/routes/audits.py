"""The routes that take a file of hands."""

import os
import tempfile
from contextlib import ExitStack
from functools import partial
from typing import Any, BinaryIO

from flask import Blueprint, Response
from marshmallow import Schema, ValidationError, fields, validate
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, ServiceUnavailable, UnprocessableEntity
from werkzeug.wsgi import FileWrapper

from holdem_referee.audit.convert import TARGETS
from holdem_referee.audit.house_options import BadHouseOptionError, with_options
from holdem_referee.audit.job import ACROSS_HANDS, DETAILS, FAIL_ON, HANDS, Job
from holdem_referee.audit.reports import REPORTS, load_report
from holdem_referee.audit.uploads import Answer, Refusal, Task, Upload, answer, over_the_limits
from holdem_referee.documents.house import House
from holdem_referee.histories import FORMATS, text_encoding
from holdem_referee.histories.registry import REGISTRY
from holdem_referee.reporting.page import CONTENT_SECURITY_POLICY
from holdem_referee.rules.profiles import PROFILES
from holdem_referee.web import metrics
from holdem_referee.web.config import current_config
from holdem_referee.web.large_work import run_in_child, small_work
from holdem_referee.web.large_work.slots import RETRY_SECONDS
from holdem_referee.web.openapi.operations import Operation, json_content
from holdem_referee.web.openapi.schemas.audit import AuditReportSchema, ConversionSchema
from holdem_referee.web.openapi.schemas.reference import HouseListSchema
from holdem_referee.web.routes.body import PIECE_BYTES
from holdem_referee.web.routes.query import read_query, refuse_query
from holdem_referee.web.routes.uploads import MAX_FILES, spool_upload

blueprint = Blueprint("audits", __name__)

MEDIA_TYPES = {name: media for name in REPORTS if (media := load_report(name).MEDIA_TYPE)}
# No real hand is shorter. A small body with more hands than this allows for would keep a worker busy.
_BYTES_OF_A_HAND = 256
_BYTES_OF_A_FILE = 4096
_USE_THE_COMMAND = "Split it, or use `holdem-referee audit`, which has no limit."
_EXAMPLE = """\
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 200, 200]
actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 AsQs', 'p3 cbr 3', 'p1 f', 'p2 f']
players = ['Bob', 'Cy', 'Ann']
finishing_stacks = [199, 198, 203]
"""
_FILE = {
    "type": "string",
    "format": "binary",
    "description": "Hand histories in one format, plain or gzipped, or a zip of them. In a form it may be repeated.",
}
_HOUSE = {"type": "string", "format": "binary", "description": "A house file, in TOML. The query wins over it."}
_ANY_FILE = {"type": "string", "format": "binary", "description": "Any file, or a zip. In a form it may be repeated."}
_HOUSE_EXAMPLE = {"summary": "A house file with a misspelt key", "value": "[[rake]]\npercent = 5\ncapp = 3\n"}
BODY: dict[str, dict[str, Any]] = {
    "text/plain": {
        "schema": {"type": "string", "description": "Hand histories."},
        "examples": {"phh": {"summary": "A PHH hand with a raise below the minimum", "value": _EXAMPLE}},
    },
    "application/octet-stream": {"schema": _FILE},
    "multipart/form-data": {
        "schema": {"type": "object", "properties": {"file": _FILE, "house": _HOUSE}, "required": ["file"]}
    },
}
ERRORS = {
    400: "A query parameter is wrong, or the form has no file or an unknown part.",
    408: "The body stalled.",
    413: f"The files are over the limit, by default 16 MiB (unpacked, if packed) or 100,000 hands in all, or are "
    f"more than {MAX_FILES:,}, or the report would be over 512 MiB.",
    415: "The body is compressed. Send a zip or a .gz as it is, with no `Content-Encoding`.",
    422: "No file has a hand in a known format: `detail` says what each looks like and what can be read. Or the "
    "house file is wrong: `errors` points at each key.",
    503: "Too many large files are being worked on at once, or the server has no room for the file.",
}


def _choice(words: Any, description: str, **options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(list(words)), metadata={"description": description}, **options)


def _check_encoding(name: str) -> None:
    try:
        text_encoding(name)
    except ValueError as error:
        raise ValidationError(str(error)) from None


class FilesQuery(Schema):
    format = fields.String(
        validate=validate.OneOf(FORMATS),
        metadata={
            "description": "The format, where it cannot be told from the content.",
            "x-enum-descriptions": [REGISTRY[name].title for name in FORMATS],
        },
    )
    encoding = fields.String(
        validate=_check_encoding,
        metadata={"description": "The text's encoding, such as `cp1251`, where it is not told rightly from the bytes."},
    )
    profile = _choice(PROFILES, "The house rules. The default is a hand document's own, or a history's site's.")
    rules = fields.String(metadata={"description": 'Settings to override, as JSON: `{"max_raises": 4}`.'})
    rake = fields.String(
        metadata={"description": 'The schedule that the rake must meet, as JSON: `{"percent": 5, "cap": 3}`.'}
    )


class ConversionQuery(FilesQuery):
    to = _choice(TARGETS, "Hand documents, a PHH file of many hands, or a Gherkin feature.", load_default="json")


class AuditQuery(FilesQuery):
    fail_on = _choice(
        FAIL_ON,
        "With `hands`, neither a finding across hands nor an unchecked rake is a failure in JUnit, CSV or HTML.",
        load_default=ACROSS_HANDS,
    )
    detail = _choice(DETAILS, "List only the hands that are not clean, or all of them.", load_default="problems")
    report = _choice(MEDIA_TYPES, "The kind of report.", load_default="json")
    include = _choice(
        ["documents", "options", "documents,options", "options,documents"],
        "In JSON and NDJSON, add each listed hand's `document`, each betting action's `options`, or both.",
    )


CONVERSION_QUERY, AUDIT_QUERY = ConversionQuery(), AuditQuery()


@blueprint.post("/v1/audits")
@Operation(
    tag="Files",
    summary="Audit a file of hands",
    query=AUDIT_QUERY,
    body=BODY,
    returns="The report, whatever it finds, in the form that `report` asks for.",
    content={
        **{media: {"schema": {"type": "string"}} for media in MEDIA_TYPES.values()},
        **json_content(AuditReportSchema),
    },
    errors=ERRORS,
)
def audit_file() -> Response:
    """Replays every hand of a file, and reports those that broke a rule or were paid wrongly.

    The file is in any of the formats of `format`, plain or gzipped, or a zip of such files.
    It is sent as the body, or in a form, which
    may hold several and a house file. The format and the encoding are told from the content. One bad hand spoils no
    other.
    """
    return _respond("audit", read_query(AUDIT_QUERY))


@blueprint.post("/v1/conversions")
@Operation(
    tag="Files",
    summary="Convert a file of hands",
    query=CONVERSION_QUERY,
    body=BODY,
    returns="The hand documents, and the hands that have none. In PHH and Gherkin a comment names each of those.",
    content={**json_content(ConversionSchema), "text/plain": {"schema": {"type": "string"}}},
    errors=ERRORS,
)
def convert_file() -> Response:
    """Translates any file that an audit reads into hand documents, repairing nothing.

    Posted to `/v1/adjudications`, a document gives the adjudication that an audit with the same query gives.
    """
    return _respond("convert", read_query(CONVERSION_QUERY))


@blueprint.post("/v1/houses")
@Operation(
    tag="Files",
    summary="Find and check house files",
    body={
        "text/plain": {"schema": {"type": "string"}, "examples": {"house": _HOUSE_EXAMPLE}},
        "application/octet-stream": {"schema": _ANY_FILE},
        "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _ANY_FILE}, "required": ["file"]}},
    },
    returns="The house files that were found, each with its faults.",
    content=json_content(HouseListSchema),
    errors={**ERRORS, 422: "The form has a part named `house`, and that is wrong."},
)
def find_house_files() -> Response:
    """Takes the files that an audit takes, and tells which of them are house files, by their content.

    An audit uses a house file only as the form part `house`. Ask here to find one that came in a folder or a zip, or
    to check one before there are hands to audit.
    """
    refuse_query()
    return _respond("houses", {"report": "json"})


def _job(query: dict[str, Any], house: House) -> Job:
    try:
        house = with_options(house, query.get("profile"), query.get("rules"), query.get("rake"))
    except BadHouseOptionError as error:
        raise BadRequest(f"Query parameter {error.option!r}: {error}") from None
    config = current_config()
    return Job(
        house,
        query.get("format"),
        query.get("report") or query["to"],
        query.get("detail", "problems"),
        frozenset(query["include"].split(",") if "include" in query else ()),
        encoding=query.get("encoding"),
        max_bytes=config.max_file_bytes,
        max_report_bytes=config.max_report_bytes,
        fail_across_hands=query.get("fail_on") != HANDS,
    )


def _respond(task: Task, query: dict[str, Any]) -> Response:
    # A wrong option is refused before the body is read.
    _job(query, House())
    try:
        return _spool_and_answer(task, query)
    except OSError as error:
        detail = f"The server cannot keep the file in its temporary folder: {error.strerror or error}. Try again later."
        raise ServiceUnavailable(detail, retry_after=RETRY_SECONDS) from None


def _spool_and_answer(task: Task, query: dict[str, Any]) -> Response:
    config = current_config()
    with tempfile.TemporaryFile() as spool, ExitStack() as unless_sent:
        report = unless_sent.enter_context(tempfile.TemporaryFile())
        try:
            files, house = spool_upload(spool, config.max_file_bytes)
        except RequestEntityTooLarge as error:
            raise RequestEntityTooLarge(f"{error.description} {_USE_THE_COMMAND}") from None
        job = _job(query, house)
        result = _answer(Upload(task, job, files, config.max_file_hands), spool, report)
        if isinstance(result, Refusal):
            if result.reason == "too_large":
                raise RequestEntityTooLarge(f"{result.detail} {_USE_THE_COMMAND}")
            raise UnprocessableEntity(result.detail)
        report.flush()
        unless_sent.pop_all()
    metrics.count_audit(result)
    return _send(report, MEDIA_TYPES.get(job.report, "text/plain"))


def _answer(upload: Upload, spool: BinaryIO, report: BinaryIO) -> Answer:
    with small_work():
        if _is_small(upload, spool):
            return answer(upload, spool, report)
    return run_in_child(partial(answer, upload), spool, report)


def _is_small(upload: Upload, spool: BinaryIO) -> bool:
    limit = min(current_config().large_audit_bytes, current_config().max_file_bytes)
    small = upload._replace(job=upload.job._replace(max_bytes=limit), max_hands=limit // _BYTES_OF_A_HAND)
    # Telling a file's encoding and format costs as much as judging a few hands.
    size = sum(max(file.size, _BYTES_OF_A_FILE) for file in upload.files)
    return size <= limit and not over_the_limits(small, spool)


def _send(report: BinaryIO, media_type: str) -> Response:
    """The response closes the report, which deletes it."""
    size = report.seek(0, os.SEEK_END)
    report.seek(0)
    response = Response(FileWrapper(report, PIECE_BYTES), mimetype=media_type, direct_passthrough=True)
    response.content_length = size
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response
