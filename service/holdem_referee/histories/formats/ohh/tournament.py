"""What an Open Hand History hand says of its tournament. It has no field for a level or a finishing place."""

from holdem_referee.histories.json_fields import Fields
from holdem_referee.histories.records import Bounty, Tournament
from holdem_referee.histories.transcript import Seat
from holdem_referee.histories.values import label


def read_tournament(fields: Fields, players: dict[str, Seat]) -> Tournament | None:
    """`players` has the seats by their players' ids."""
    info = fields.part("tournament_info")
    number = label(info.get("tournament_number"))
    if not number and fields.get("tournament") is not True:
        return None
    flags = info.flags()
    tournament = Tournament(number)
    if flags:
        tournament.rebuys, tournament.re_entry = "rebuy" in flags, not flags.isdisjoint(("reentry", "multientry"))

    def name(part: Fields, key: str = "player_id") -> str | None:
        seat = players.get(str(label(part.get(key))))
        return seat.name if seat else None

    # Of a progressive bounty the record gives only the cash, which cannot be set against the head.
    for player in () if "progressivebounty" in flags else fields.parts("players"):
        if head := player.amount("player_bounty", 0):
            tournament.heads[str(name(player, "id"))] = head
    for bounty in fields.parts("tournament_bounties"):
        if winner := name(bounty):
            knocked_out = name(bounty, "defeated_player_id")
            tournament.bounties.append(Bounty((winner,), knocked_out, bounty.amount("bounty_won", 0)))
    actions = [action for round in fields.parts("rounds") for action in round.parts("actions")]
    buys = fields.parts("tournament_rebuys") + [action for action in actions if action.word("action") == "added chips"]
    tournament.bought = {buyer for buy in buys if (buyer := name(buy))}
    return tournament
