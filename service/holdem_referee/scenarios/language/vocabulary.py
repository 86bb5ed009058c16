"""The words that the phrases are made of. Any other word is a name."""


def _words(text: str) -> list[str]:
    return text.split()


def _lines(text: str) -> list[list[str]]:
    return [line.split(", ") for line in text.replace(",\n ", ",").strip().split("\n")]


FILLERS = _words("""
a again already also an anymore both cash chip chips currently did do does dollar dollars either euro euros exactly
her herself himself his holdem immediately its just now poker pound pounds shall should still successfully texas the
their will would
""")
"""Passed over wherever they stand."""

SYNONYMS = _lines("""
is, am, are, was, were, be, been, equals, remains, becomes, stays, must be, being
has, have, had, holds, hold, holding, having, is dealt, is left with, must have, has got
can, could, is allowed to, is able to, is permitted to, is free to, is entitled to, has the option to
cannot, can not, can neither, could not, may not, must not, is not allowed to, is not able to, is not permitted to,
  is not entitled to, is not free to,
  is unable to, can no longer, may no longer, is no longer allowed to, is no longer able to, has no option to
must, has to, needs to, need to, is required to
not, no longer
it, that, this
he, she, him
we, us, both of us, each of us
they, them
everyone, everybody, every player, each player, all players, all of the players, they all, all of them
everyone else, everybody else, others, rest, other players, all others, all the other players, every other player,
  remaining players, all remaining players, rest of the table, rest of the players
nobody, no one, noone, none
except, except for, apart from
player, players
fold, folds, folding, lets it go, lays it down
check, checks, checked, checking
call, calls, called, calling, flat calls, flats, snap calls, smooth calls, flat, cold calls, defends, overcalls
limp, limps, limped, limps in, limps behind, overlimps, completes
bet, bets, c bets, cbet, cbets, continuation bets, donk bets
raise, raises, raised, reraise, reraises, reraised, re raises, check raises, 3bet, 3bets, 4bet, 4bets, 5bet, 5bets,
  three bets, four bets, squeezes
open, opens, opened, opens the betting, leads, leads out
all-in, allin
goes all-in, goes allin, moves all-in, ships it, ships, pushes all-in,
  declares all-in, announces all-in,
  shove, shoves, shoved, shoves all-in, shoves in, jam, jams, jammed,
  jams all-in
go, goes, went, gone, going
move, moves, moved
show, shows, showed, shown, reveals, reveal, turns over
muck, mucks, mucked
post, posts, posted, posting, pays, pay
straddle, straddles, straddled, straddling
push, pushes, pushed, pushing, throws in, threw in, throwing in, tosses in, puts out, slides out
in silence, silently, without a word, without speaking, saying nothing, without saying anything
say, says, said, announces, announced, declares, declared
make, makes, made
try, tries, tried, wants, attempt, attempts, attempted
act, acts, acted, acting
add, adds, added, adding
win, wins, won, take, takes, took, taken, get, gets, got, receive, receives, received, collect, collects, collected,
  scoop, scoops, scooped, is paid, is awarded, is given, is won, is taken, is collected, is charged, is deducted,
  is due, takes down, takes it down, must win
lose, loses, lost
split, splits, chop, chops, chopped, share, shares, shared, divide, divides, divided
tie, ties, tied
play, plays, playing, played
profit, profits
net, nets
create, created, formed
returned, refunded, given back, is given back, handed back
end, ends, ended, finish, finishes, finished, ends up
start, starts, started, starting, begin, begins, began, buys in, bought in
come, comes, came, runs out, run out, ran out, reads, brings, falls
sit, sits, sitting, seated, sat
break, breaks, broke, broken, violates, violated, breaches
wait, waits, waiting
reach, reaches, reached
owe, owes, owed
needs, need
cost, costs
mention, mentions
bind, binds, is binding
stand, stands
reopen, reopens, reopened, re open
is legal, is allowed, is accepted, is valid, is permitted, gets accepted, succeeds, goes through, is not rejected,
  is not refused
is illegal, is rejected, is refused, is invalid, is denied, is not legal, is not allowed, is not accepted,
  is not valid, is not permitted, is disallowed, gets rejected, gets refused, fails, is blocked
complete, completed, over, done
minimum, min, smallest, lowest
maximum, max, largest, biggest, highest
cap, caps, capped
no-limit, nl, nlh, nlhe, nolimit
pot-limit, pl, plh, plhe
fixed-limit, limit, fl, flhe, lhe
heads-up, headsup, hu
hi-lo, hilo, hi / lo, high-low, high / low
game, tournament
blind, blinds, stakes, blind level, level, blind structure, blind levels
small blind, sb
big blind, bb, bbs
big blind ante, bb ante, bba
ante, antes
button, btn, dealer, dealer button
UTG, under the gun
UTG+1, utg1
UTG+2, utg2
UTG+3, utg3
UTG+4, utg4
UTG+5, utg5
UTG+6, utg6
cutoff, co, cut off
hijack, hj
lojack, lj
middle position, mp
stack, stacks
seat, seats
card, cards, hole cards
hand, hands
preflop, pre flop, before the flop
board, community cards, board cards
violation, violations
note, notes, noted
set-up, setup
percent, %, per cent
cent, cents
each, apiece
or, nor
facing, faces
legal, allowed
x, times
deal, deals, dealing
total, totals
way, ways
rake, rakes
rule, policy
put, puts
apply, applies
use, uses
TDA
beat, beats
pass, passes
happen, happens, takes place
back, in return
in, into
around, round
then, ;, .
and, &
buy, buys
acts first, is first to act, is the first player to act, speaks first
first illegal one, first illegal action
first to act, first player to act
first violation, first mistake
pair, one pair
two pair, two pairs
three of a kind, trips, set
four of a kind, quads
knocked out, eliminated, busted, bust, busts, busts out, busted out
knockouts, eliminations
low, lo
effective, eff
kicker, kickers
clubs, club
diamonds, diamond
hearts, heart
spades, spade
high, hi
""")
"""The first of each line stands for the others. A word inside a longer entry stands for its own line's words, too."""

OTHER_WORDS = _words("""
better double omaha plo plo4 plo5 plo6 plo8 quartered short
's , - / action actions all alone among amount anything at awards because behind below best betting between big boards
bomb but by change closed contains contested continues corrected current dead deck deep discrepancies document down
drop eligible entire equally even evenly every everything extra final floor flop flush folded following for
freed from full gift half handed held high house if judged last least left less live main match may mistake more most
named new next no nothing odd of on once only option options order other out places pocket position pot pots
price profile progress puts raising rake raked record referee remaining returns right river rounded royal rule ruled
rules ruling running setting showdown side single size small spectator stay stopped stops straight street streets table
than there through to too top total turn twice uncalled uncontested under unknown up viewer void way wheel who
whole winner winners with without worth
against asks same value front structure winning per respectively result
agree boxed burn choice chooses count early exposed exposes foreign fouled irregularities misplaced reports runs saying
voids wrong
""")

NUMBERS = _words("zero one two three four five six seven eight nine ten eleven twelve")
ORDINALS = _words("first second third fourth fifth sixth seventh eighth ninth tenth")
_PLURALS = _words("twos threes fours fives sixes sevens eights nines tens jacks queens kings aces")
RANKS = dict(zip([*_PLURALS, "deuces", "jack", "queen", "king", "ace"], "23456789TJQKA2JQKA", strict=True))
