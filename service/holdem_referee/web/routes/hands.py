"""The routes that rule on one hand, and seat the next."""

from flask import Blueprint, Response, request
from marshmallow import Schema, fields, validate

from holdem_referee.documents import adjudicate, rank, views
from holdem_referee.documents.schemas.adjudication import AdjudicationSchema, ViewsSchema
from holdem_referee.documents.schemas.hand import HandSchema
from holdem_referee.documents.schemas.seating import SeatingRequestSchema, SeatingSchema
from holdem_referee.documents.schemas.showdown import RankingRequestSchema, RankingSchema
from holdem_referee.documents.seatings import seat
from holdem_referee.web import metrics
from holdem_referee.web.openapi import examples
from holdem_referee.web.openapi.operations import Operation, json_content
from holdem_referee.web.responses import json_response
from holdem_referee.web.routes.body import read_document
from holdem_referee.web.routes.query import read_query, refuse_query

blueprint = Blueprint("hands", __name__)


class ViewsQuery(Schema):
    include = fields.String(
        validate=validate.OneOf(["options"]),
        metadata={"description": "`options` adds to every betting action what its player could have done."},
    )


class AdjudicationQuery(ViewsQuery):
    viewer = fields.String(
        metadata={"description": "A player's name. Leaves out whatever would tell them of cards they have not seen."}
    )
    spectator = fields.Boolean(
        metadata={"description": "`true`, in place of `viewer`, leaves out every card that is not face up."}
    )


QUERY, VIEWS_QUERY = AdjudicationQuery(), ViewsQuery()
NOT_JSON = "The body is not JSON, or has a repeated key, `NaN`, a lone surrogate or too deep a nesting."
BODY_ERRORS = {
    408: "The body stalled.",
    413: "The body is over the limit, by default 256 KiB.",
    415: "The body is compressed.",
}


@blueprint.post("/v1/adjudications")
@Operation(
    tag="Hands",
    summary="Rule on a hand",
    query=QUERY,
    body=json_content(HandSchema, examples.HANDS),
    returns="The ruling, whether the hand is legal or not.",
    content=json_content(AdjudicationSchema),
    errors={
        400: f"{NOT_JSON} Or a query parameter is wrong.",
        422: "The JSON is not a hand. `errors` points at each fault.",
        **BODY_ERRORS,
    },
)
def adjudicate_hand() -> Response:
    """Replays a hand, whole or in progress, and gives a verdict on each action, the pots and the winners.

    A hand that breaks the rules of poker is a `200` with `"legal": false`. Nothing is stored, so a request can
    always be sent again.
    """
    query = read_query(QUERY) if request.query_string else {}
    adjudication = adjudicate(
        read_document(),
        include_options="include" in query,
        viewer=query.get("viewer"),
        spectator=query.get("spectator", False),
    )
    for violation in adjudication["violations"]:
        metrics.count_violation(violation["rule"])
    return json_response(adjudication)


@blueprint.post("/v1/views")
@Operation(
    tag="Hands",
    summary="Rule on a hand for everybody at the table",
    query=VIEWS_QUERY,
    body=json_content(HandSchema, examples.HANDS),
    returns="The house's adjudication, each player's view and the spectator's.",
    content=json_content(ViewsSchema),
    errors={
        400: f"{NOT_JSON} Or a query parameter is wrong.",
        422: "The JSON is not a hand. `errors` points at each fault.",
        **BODY_ERRORS,
    },
)
def view_hand() -> Response:
    """Gives in one call what `/v1/adjudications` gives with no viewer, with each `viewer`, and to a spectator.

    The answer holds every card. Pass on to each player their own view alone.
    """
    query = read_query(VIEWS_QUERY) if request.query_string else {}
    answer = views(read_document(), include_options="include" in query)
    for violation in answer["house"]["violations"]:
        metrics.count_violation(violation["rule"])
    return json_response(answer)


@blueprint.post("/v1/seatings")
@Operation(
    tag="Hands",
    summary="Seat the next hand",
    body=json_content(SeatingRequestSchema, examples.SEATINGS),
    returns="The positions, the hand ready for its cards, and what each player owes.",
    content=json_content(SeatingSchema),
    errors={
        400: f"{NOT_JSON} Or there is a query parameter.",
        422: "The JSON is not a table, or too many would be dealt in. `errors` points at each fault.",
        **BODY_ERRORS,
    },
)
def seat_hand() -> Response:
    """Says who is dealt in next, where the button and the blinds go, and who owes what.

    Send the answer's `positions` as the next request's `previous`, and each player's `owes` with them.
    """
    refuse_query()
    return json_response(seat(read_document()))


@blueprint.post("/v1/rankings")
@Operation(
    tag="Hands",
    summary="Rank hands at a showdown",
    body=json_content(RankingRequestSchema, examples.RANKINGS),
    returns="Each player's best five cards and place.",
    content=json_content(RankingSchema),
    errors={
        400: f"{NOT_JSON} Or there is a query parameter.",
        422: "A field is wrong, a card is repeated, or a player lacks five cards.",
        **BODY_ERRORS,
    },
)
def rank_hands() -> Response:
    """Compares cards alone, with no betting. With the board, each player needs five to seven known cards.

    In Omaha, each needs four to six of their own, and the board at least three.
    """
    refuse_query()
    return json_response(rank(read_document()))
