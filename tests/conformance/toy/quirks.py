"""What can be switched on in the engine: faults, under the rule that each breaks, and harmless conventions."""

_BY_RULE = {
    "blinds.position": "button posts the small blind",
    "blinds.heads-up": "heads-up blinds reversed; heads-up button leads; heads-up big blind starts",
    "blinds.amount": "small blind is half",
    "blinds.short": "short blind lowers the price",
    "blinds.dead-small": "dead small blind posted",
    "blinds.missed": "live post is dead; dead post is live; no posts",
    "ante.each": "ante is a bet; button pays no ante; antes are dead; no antes",
    "ante.big-blind": "table ante is live; table ante first; table ante in the last pot; no table ante",
    "straddle.action": "straddle keeps the order; straddle keeps the raise size; straddler has no option; "
    "straddle sets later bets; straddle counts towards the cap; no straddles",
    "hand.over": "bets after the end; a fifth round; last player plays on",
    "turn.folded": "folded player may act; folded player keeps a turn",
    "turn.all-in": "all-in player may act; all-in player keeps a turn; blind all-in keeps a turn",
    "wager.string": "string bets",
    "turn.option": "no option; option without a raise",
    "round.street": "no river betting",
    "turn.order": "anyone may act; small blind acts first; later streets start left of the blinds; aggressor leads; "
    "raise does not bring the turn back; two checks end a round",
    "check.facing-bet": "check facing a bet",
    "wager.stack": "more than the stack",
    "call.amount": "short calls; no call for less; call for less lowers the price",
    "raise.reopen": "any all-in reopens; short all-ins do not add up; half a raise reopens; no check-raise; "
    "a checker may always raise; exactly a raise does not reopen; a short all-in closes everyone; "
    "short all-in does not bring the turn back",
    "limit.cap": "no cap; cap too high; cap too low; cap stays heads-up; big blind is no bet for the cap",
    "limit.fixed": "big bet on the flop; small bet on the turn; limit has no ceiling",
    "limit.half-bet": "only a whole bet counts; any all-in counts; any all-in reopens in limit",
    "limit.pot": "pot limit leaves out the call; pot has no ceiling; antes not in the pot limit; "
    "raise to the pot; pot limit a chip too high",
    "limit.none": "no limit stops at fifty blinds; cap in every game",
    "bet.minimum": "any bet will do; bet of a small blind; raise size carries over",
    "raise.minimum": "raise must double; any raise will do; raise a chip too high; raise a chip too low; "
    "raise size is the blind; short all-in sets the raise size; no short all-in raise; "
    "short all-in is completed; raise size is the total",
    "fold.no-bet": "open fold is a check",
    "pot.uncontested": "uncontested pot goes to the best cards",
    "pot.uncalled": "uncalled bet stays; uncalled bet lost; uncalled bet paid twice",
    "pot.side": "no side pots; one side pot; folded chips in the main pot; folded chips left out of side pots",
    "pot.eligibility": "everyone is eligible; short stack wins every pot; main pot is for the side winner; "
    "folded hand can win",
    "pot.split": "first of a tie wins; only two can tie; each tie wins the whole pot",
    "pot.odd-chip": "odd chip to the last; odd chip by seat number; odd chip by suit; odd chips to one player; "
    "odd chips vanish; odd chips in halves; odd chip from the button",
    "pot.rake": "rake has no cap; rake rounds up; rake with no flop; rake on uncalled chips; "
    "no rake when all-in early; "
    "no rake",
    "run-twice.split": "only the first board; odd chip to the last board",
    "showdown.order": "showdown from the button; aggressor of any street shows first; showdown runs backwards",
    "hand.ranking": "straight beats flush; flush beats full house; two pair beat trips; quads beat straight flush; "
    "trips beat a straight",
    "hand.best-five": "both hole cards; river ignored; two sets are trips; straight and flush",
    "hand.kicker": "no kickers; flush by top card; flush by four cards; pair has two kickers; two pair has no kicker; "
    "quads have no kicker; full house by its three; full house by its higher rank; two pair by their sum; sixth card; "
    "hole cards break every tie; ace is a low kicker",
    "hand.suits": "suit breaks ties; suit of the top card",
    "hand.wheel": "no wheel; no steel wheel; wheel is ace high; straights wrap",
    "hand.board": "hole cards break a board tie",
    "hand.omaha": "any five in omaha; at most two in omaha; at least two in omaha; first two in omaha",
    "hand.low": "nine qualifies; eight does not qualify; ace is high in a low; lows compare from the bottom; "
    "straights spoil a low; flushes spoil a low; any five make a low",
    "pot.hi-lo": "odd chip to the low; no quarters; low half is lost with no low; nobody scoops",
    "hand.short-deck": "full house beats flush in short deck; no low straight in short deck; "
    "trips beat a straight in short deck",
    "blinds.button": "button blind has no option; button blind is a big blind",
    "board.double": "second of a double board ignored; odd chip to the second of a double board",
}
FAULTS = {fault: rule for rule, faults in _BY_RULE.items() for fault in faults.split("; ")}

CONVENTIONS = (
    "uncalled chips in a pot",
    "pots in reverse",
    "folds offered",
    "no open folds",
    "calls of nothing",
    "only raises",
    "unanswerable raises",
    "effective stacks",
    "streets unread",
    "needless checks",
    "only amounts",
)
