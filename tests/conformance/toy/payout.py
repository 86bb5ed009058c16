"""The pots, and who is paid from them."""

from tests.conformance.toy.cards import low, value


def settle(table, quirks):
    has = table.has
    top, second = sorted(table.seats, key=lambda seat: seat.paid)[:-3:-1]
    uncalled = top.paid - second.paid
    top.paid -= uncalled
    returned = 0 if has("uncalled bet lost") or has("uncalled bet stays") else uncalled
    stacks = {seat.name: seat.stack + returned * (seat is top) for seat in table.seats}
    pots = _pots(table)
    if pots and (has("uncalled bet stays") or has("uncalled bet paid twice")):
        pots[-1] = pots[-1][0] + uncalled, pots[-1][1]
    boards = table.hand.get("boards") or [table.hand["board"]]
    double = table.game.get("double_board")
    boards = boards[:1] if has("second of a double board ignored" if double else "only the first board") else boards
    backwards = has("odd chip to the second of a double board" if double else "odd chip to the last board")
    for (chips, seats), rake in zip(pots, _rakes(table, pots, uncalled), strict=True):
        if has("short stack wins every pot") or (has("main pot is for the side winner") and len(pots[-1][1]) > 1):
            seats = pots[0 if has("short stack wins every pot") else -1][1]
        if has("folded hand can win") if len(table.live) > 1 else has("uncontested pot goes to the best cards"):
            seats = [seat for seat in table.seats if seat in seats or seat.folded]
        parts = _divide(chips - rake, len(boards))
        for board, part in zip(boards, parts[::-1] if backwards else parts, strict=True):
            for half, winners in _halves(table, part, seats, board, quirks):
                _share(table, half, winners, stacks)
    listed = [{"amount": chips, "eligible": [seat.name for seat in seats]} for chips, seats in pots]
    if has("uncalled chips in a pot") and uncalled:
        listed.append({"amount": uncalled, "eligible": [top.name]})
    if has("pots in reverse"):
        listed = [pot | {"eligible": pot["eligible"][::-1]} for pot in listed[::-1]]
    return {"pots": listed, "showdown_order": _order(table), "final_stacks": stacks}


def _halves(table, chips, seats, board, quirks):
    has, game = table.has, table.game.get("variant", "holdem")
    values = {seat: value(seat.cards, board, game, quirks) for seat in seats}
    highs = [seat for seat in seats if values[seat] == max(values.values())]
    if game != "omaha_hi_lo" or len(seats) == 1:
        return [(chips, highs)]
    values = {seat: low(seat.cards, board, quirks) for seat in seats if not (has("nobody scoops") and seat in highs)}
    lows = [seat for seat in values if values[seat] == max(values.values()) != ()]
    for_low = (chips + has("odd chip to the low")) // 2
    if not lows:
        return [(chips - for_low * has("low half is lost with no low"), highs)]
    return [(chips - for_low, highs), (for_low, lows[:1] if has("no quarters") else lows)]


def _pots(table):
    has, live = table.has, table.live
    levels = sorted({seat.paid for seat in live if not seat.stack} | {max(seat.paid for seat in live)})
    levels = levels[-1:] if has("no side pots") else levels[:1] + levels[1:][-1:] if has("one side pot") else levels
    pots, floor = [], 0
    for level in levels:
        chips = sum(max(min(seat.paid, level) - floor, 0) for seat in live)
        folded = [seat.paid for seat in table.seats if seat.folded]
        if has("folded chips left out of side pots") and pots:
            folded = []
        if has("folded chips in the main pot"):
            chips += 0 if pots else sum(folded)
        else:
            chips += sum(max((paid if level == levels[-1] else min(paid, level)) - floor, 0) for paid in folded)
        chips += table.dead * (
            level == levels[-1 if has("table ante in the last pot") and "posts" not in table.hand else 0]
        )
        everyone = has("everyone is eligible") or has("no side pots")
        pots.append((chips, [seat for seat in live if seat.paid > floor or not pots or everyone]))
        floor = level
    return [pot for pot in pots if pot[0]]


def _rakes(table, pots, uncalled):
    has, terms = table.has, table.game.get("rake")
    flopped = table.street > 0 or (len(table.live) > 1 and not has("no rake when all-in early"))
    if not terms or (terms["no_flop_no_drop"] and not flopped and not has("rake with no flop")):
        return [0] * len(pots)
    total, taken = uncalled * has("rake on uncalled chips"), []
    for chips, _ in pots:
        total += chips
        due = (total * terms["percent"] + 99 * has("rake rounds up")) // 100
        taken.append((due if has("rake has no cap") else min(due, terms["cap"])) - sum(taken))
    return taken


def _divide(chips, ways):
    return [chips // ways + (index < chips % ways) for index in range(ways)]


def _share(table, chips, winners, stacks):
    has = table.has
    winners = winners[: 1 if has("first of a tie wins") else 2 if has("only two can tie") else None]
    if has("odd chip to the last"):
        winners = winners[::-1]
    elif has("odd chip from the button"):
        winners = sorted(winners, key=lambda seat: seat is not table.seats[-1])
    elif has("odd chip by seat number"):
        names = [player["name"] for player in table.hand["players"]]
        winners = sorted(winners, key=lambda seat: names.index(seat.name))
    elif has("odd chip by suit"):
        winners = sorted(winners, key=lambda seat: max(card[1] for card in seat.cards))
    share, odd = divmod(chips, len(winners))
    shares = _divide(chips, len(winners))
    if has("odd chips to one player") or has("odd chips vanish"):
        shares = [share + odd * has("odd chips to one player")] + [share] * (len(winners) - 1)
    elif has("each tie wins the whole pot"):
        shares = [chips] * len(winners)
    elif has("odd chips in halves"):
        shares = [chips / len(winners)] * len(winners)
    for seat, won in zip(winners, shares, strict=True):
        stacks[seat.name] += won


def _order(table):
    first = table.last_aggressor if table.has("aggressor of any street shows first") else table.aggressor
    order = table.seats
    if first and not table.has("showdown from the button"):
        order = [first, *table.after(first)[:-1]]
    order = order[:1] + order[:0:-1] if table.has("showdown runs backwards") else order
    return [seat.name for seat in order if not seat.folded] if len(table.live) > 1 else None
