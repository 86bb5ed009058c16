"""The forced bets and the betting, by the `standard` profile."""

from dataclasses import dataclass

STREETS = ("preflop", "flop", "turn", "river")
UNREAD = {"no antes": "ante", "no table ante": "big_blind_ante", "no rake": "rake"}


@dataclass(eq=False)
class Seat:
    name: str
    stack: int
    cards: list
    bet: int = 0
    paid: int = 0  # what others have to match
    folded: bool = False
    faced: int | None = None

    @property
    def can_act(self):
        return self.stack > 0 and not self.folded


class Table:
    def __init__(self, hand, quirks):
        unread = {field for quirk, field in UNREAD.items() if quirk in quirks}
        self.hand = {field: told for field, told in hand.items() if field not in unread}
        self.game = {field: told for field, told in hand["game"].items() if field not in unread}
        self.has = quirks.__contains__
        seats = [Seat(player["name"], player["stack"], player["cards"]) for player in hand["players"]]
        self.seats = seats[hand["button"] :] + seats[: hand["button"]]
        self.fixed = self.game["betting"] == "fixed_limit"
        self.dead = self.street = self.antes = 0
        self.aggressor = self.last_aggressor = None
        self.over = False
        self._open_first_round()

    def seat(self, name):
        return next(seat for seat in self.seats if seat.name == name)

    def after(self, seat):
        index = self.seats.index(seat) + 1
        return self.seats[index:] + self.seats[:index]

    @property
    def live(self):
        return [seat for seat in self.seats if not seat.folded]

    def _pay(self, seat, chips, kind="bet"):
        chips = min(chips, seat.stack)
        seat.stack -= chips
        seat.bet += chips * (kind == "bet")
        seat.paid += chips * (kind != "dead")
        self.dead += chips * (kind == "dead")

    def _blinds(self):
        has, seats = self.has, self.seats
        if self.game.get("button_blind"):
            return None, seats[1 if has("button blind is a big blind") else -1]
        if len(seats) == 2:
            return (seats[0], seats[1]) if has("heads-up blinds reversed") else (seats[1], seats[0])
        if self.hand.get("dead_small_blind") and not has("dead small blind posted"):
            return None, seats[0]
        return (seats[-1], seats[0]) if has("button posts the small blind") else (seats[0], seats[1])

    def _open_first_round(self):
        has, game = self.has, self.game
        small, big = self._blinds()
        for seat in self.seats:
            ante = 0 if has("button pays no ante") and seat is self.seats[-1] else game.get("ante", 0)
            self._pay(seat, ante, "bet" if has("ante is a bet") else "dead" if has("antes are dead") else "ante")
            self.antes += ante
        table_ante = game.get("big_blind_ante", 0), "ante" if has("table ante is live") else "dead"
        if has("table ante first"):
            self._pay(big, *table_ante)
        if small:
            self._pay(small, game["big_blind"] // 2 if has("small blind is half") else game["small_blind"])
        self._pay(big, game["big_blind"])
        if not has("table ante first"):
            self._pay(big, *table_ante)
        self.big, last, self.size, straddles = big, big, game["big_blind"], 0
        for post in self.hand.get("posts", ()):
            seat, kind = self.seat(post["player"]), post["type"]
            if has("no straddles" if kind == "straddle" else "no posts"):
                continue
            dead = has("live post is dead") if kind == "live" else kind == "dead" and not has("dead post is live")
            self._pay(seat, post["amount"], "dead" if dead else "bet")
            if kind == "straddle":
                straddles += 1
                last = last if has("straddle keeps the order") else seat
                self.size = self.size if has("straddle keeps the raise size") else max(self.size, seat.bet)
        self.first_size = self.size
        self.price = max(0 if has("short blind lowers the price") else game["big_blind"], *(s.bet for s in self.seats))
        self._open(self.after(last), game["small_bet"] if self.fixed else self.size)
        self.wagers += straddles * has("straddle counts towards the cap")
        if has("blind all-in keeps a turn"):
            self.queue = [seat for seat in self.after(last) if seat.can_act or seat is big]
        if has("small blind acts first") and len(self.seats) > 2:
            self.queue = [seat for seat in self.seats if seat.can_act]
        if has("heads-up big blind starts") and len(self.seats) == 2:
            self.queue.reverse()
        self.optionless = big if has("no option") else last if has("straddler has no option") and straddles else None
        if has("button blind has no option") and game.get("button_blind"):
            self.optionless = big
        self._move_on()

    def _open(self, order, size):
        self.queue = [seat for seat in order if seat.can_act]
        self.size, self.full, self.wagers, self.reopened = size, self.price, int(self.price > 0), 0
        self.uncapped = len(self.queue) == 2 and not self.has("cap stays heads-up")

    def _next_street(self):
        has, game = self.has, self.game
        self.street += 1
        self.price, self.optionless, self.aggressor = 0, None, None
        for seat in self.seats:
            seat.bet, seat.faced = 0, None
        order = self.seats
        if has("later streets start left of the blinds") and len(order) > 2:
            order = self.after(self.big)
        if has("aggressor leads") and self.last_aggressor:
            order = self.after(self.last_aggressor)[-1:] + self.after(self.last_aggressor)[:-1]
        if has("heads-up button leads") and len(order) == 2:
            order = order[::-1]
        size = self.size if has("raise size carries over") else game["big_blind"]
        size = self.first_size if has("straddle sets later bets") else size
        big_from = 1 if has("big bet on the flop") else 3 if has("small bet on the turn") else 2
        self._open(order, game["big_bet" if self.street >= big_from else "small_bet"] if self.fixed else size)
        if has("all-in player keeps a turn"):
            self.queue = [seat for seat in order if not seat.folded]
        if has("folded player keeps a turn"):
            self.queue = [seat for seat in order if seat.stack]

    def _move_on(self):
        while True:
            if self.queue[:1] == [self.optionless] and not self.owed(self.optionless):
                self.queue.pop(0)
            actors = [seat for seat in self.seats if seat.can_act]
            asked = self.has("last player plays on") or (self.has("needless checks") and self.queue)
            alone = len(actors) == 1 and not self.owed(actors[0]) and not asked
            self.over = len(self.live) == 1 or not actors or alone
            if self.over or self.queue:
                return
            if self.street == (2 if self.has("no river betting") else 4 if self.has("a fifth round") else 3):
                self.over = True
                return
            self._next_street()

    def cover(self, seat):
        return max((other.bet + other.stack for other in self.live if other is not seat), default=0)

    def owed(self, seat):
        alone = not any(other.can_act for other in self.seats if other is not seat)
        price = min(self.price, self.cover(seat)) if alone else self.price
        return max(min(price - seat.bet, seat.stack), 0)

    def _may_raise(self, seat):
        has = self.has
        if seat.bet + seat.stack <= self.price or (self.cover(seat) <= self.price and not has("unanswerable raises")):
            return False
        if has("option without a raise") and seat is self.big and not self.street and not self.owed(seat):
            return False
        if has("no check-raise") and seat.faced == 0:
            return False
        cap = 4 + has("cap too high") - has("cap too low") + 99 * has("no cap")
        cap += has("big blind is no bet for the cap") and not self.street
        if (self.fixed or has("cap in every game")) and self.wagers >= cap and not self.uncapped:
            return False
        if has("a short all-in closes everyone") and self.price > self.full and not self.fixed:
            return self.price - self.full >= self.size
        if seat.faced is None or has("any all-in reopens") or (has("a checker may always raise") and not seat.faced):
            return True
        if self.fixed:
            return seat.faced < self.full or has("any all-in reopens in limit")
        if has("exactly a raise does not reopen") and self.price - seat.faced == self.size:
            return not any(other.bet == self.price and not other.stack for other in self.seats)
        if has("short all-ins do not add up"):
            return seat.faced < self.full
        needed = self.size // 2 if has("half a raise reopens") else self.size
        return self.price - seat.faced >= needed or seat.faced < self.full

    def span(self, seat):
        has, most = self.has, seat.bet + seat.stack
        if not self._may_raise(seat):
            return None
        low, high = self.price + self.size, most
        if self.price:
            low = 2 * self.price if has("raise must double") else low
            low = self.price + 1 if has("any raise will do") else low
            low = self.full + self.size if has("short all-in is completed") else low
            low += has("raise a chip too high") - has("raise a chip too low")
        elif has("any bet will do") or has("bet of a small blind"):
            low = 1 if has("any bet will do") else self.game["small_blind"]
        if self.fixed:
            low = high = self.full + self.size
            high = most if has("limit has no ceiling") else high
        elif self.game["betting"] == "pot_limit" and not has("pot has no ceiling"):
            pot = self.dead + sum(other.paid for other in self.seats) - self.antes * has("antes not in the pot limit")
            call = 0 if has("pot limit leaves out the call") else self.price - seat.bet
            high = max(pot if has("raise to the pot") else self.price + pot + call, low)
            high += has("pot limit a chip too high")
        elif has("no limit stops at fifty blinds") and self.game["betting"] == "no_limit":
            high = max(50 * self.game["big_blind"], low)
        if has("no short all-in raise") and self.price and not self.fixed and most < low:
            return None
        most = min(most, self.cover(seat)) if has("effective stacks") else most
        return min(low, most), min(high, most)

    def act(self, action):
        """False if the action is refused."""
        has, seat, word, to = self.has, self.seat(action["player"]), action["action"], action["amount"]
        if self.over:
            return has("bets after the end")
        if seat is not self.queue[0]:
            if has("anyone may act") and seat in self.queue and STREETS.index(action["street"]) == self.street:
                self.queue.insert(0, self.queue.pop(self.queue.index(seat)))
            else:
                string = has("string bets") and word == "raise" and seat.can_act and seat.faced == self.price
                all_in = has("all-in player may act") and not seat.stack
                return string or all_in or (has("folded player may act") and seat.folded)
        if STREETS.index(action["street"]) != self.street and not has("streets unread"):
            return False
        if has("only amounts") and word != "fold":
            word = "raise" if to > self.price else "call" if to > seat.bet else "check"
        if not (self._wager(seat, to) if word in ("bet", "raise") else self._answer(seat, word, to)):
            return False
        seat.faced = self.price
        self.queue = [other for other in self.queue if other is not seat]
        self._move_on()
        return True

    def _answer(self, seat, word, to):
        has, owed = self.has, self.owed(seat)
        if word == "fold":
            seat.folded = bool(owed) or not has("open fold is a check")
            return bool(owed) or not has("no open folds")
        if word == "check":
            if has("two checks end a round") and self.street and any(other.faced == 0 for other in self.seats):
                self.queue = self.queue if owed else []
            return not owed or has("check facing a bet")
        if has("no call for less") and seat.bet + seat.stack < self.price:
            return False
        right = to == seat.bet + owed or (has("short calls") and to < seat.bet + owed)
        self._pay(seat, owed)
        if has("call for less lowers the price") and not seat.stack:
            self.price = seat.bet
        return right

    def _wager(self, seat, to):
        has, span = self.has, self.span(seat)
        if has("more than the stack") and span and span[1] == seat.bet + seat.stack:
            to = min(to, span[1])
        if not span or not span[0] <= to <= span[1]:
            return False
        step = to - self.price
        forgotten = has("short all-in does not bring the turn back") and step < self.size and not self.fixed
        if self.fixed:
            enough = 2 * self.size if has("only a whole bet counts") else 1 if has("any all-in counts") else self.size
            if 2 * (to - self.full) >= enough:
                heads_up = sum(other.can_act for other in self.seats) == 2 and not has("cap stays heads-up")
                self.uncapped |= heads_up and self.wagers < 4
                self.full, self.wagers = to, self.wagers + 1
        elif step >= self.size:
            self.wagers += 1
            self.full, self.size = to, self.size if has("raise size is the blind") else step
            self.size = to if has("raise size is the total") else self.size
        elif has("short all-in sets the raise size"):
            self.size = max(step, self.game["big_blind"])
        self._pay(seat, to - seat.bet)
        self.price, self.aggressor, self.last_aggressor = to, seat, seat
        self.queue = [other for other in self.after(seat) if other.can_act]
        if forgotten or (has("raise does not bring the turn back") and step < to):
            self.queue = [other for other in self.queue if other.faced is None]
        return True
