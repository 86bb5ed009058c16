"""A table as it stood when the betting had been judged, so that it can be settled again for another viewer."""

from holdem_referee.rules.table import Table


class Unsettled:
    """Holds all that gathering the pots, hiding cards and paying out can change."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.pot, self.streets, self.notes = table.pot, len(table.streets), len(table.notes)
        self.players = [(one, one.stack, one.reserve, one.bet, one.staked, one.dead, one.cards) for one in table.ring]

    def restore(self) -> None:
        table = self.table
        table.pot = self.pot
        del table.streets[self.streets :], table.notes[self.notes :]
        for one, stack, reserve, bet, staked, dead, cards in self.players:
            one.stack, one.reserve, one.bet, one.staked, one.dead, one.cards = stack, reserve, bet, staked, dead, cards
            one.won, one.face_down = 0, False
