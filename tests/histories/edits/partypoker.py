"""Edits to partypoker text."""

from tests.histories.edits.unwritten_rake import edits_beyond_rake

edits = edits_beyond_rake(
    exact=r"Trny|Tourney|\*\* Summary",
    action=r"(?P<player>[^:]+?) (?:folds|checks|(?P<call>calls )|bets |raises |is all-In +\[)",
    raising=r".+ raises (?:(?P<by>[\d.]+) to |\[\D?)(?P<to>[\d,]+(?:\.\d+)?)",
    payout=r"(?P<player>.+?) (?:wins (?:Lo \()?|balance .* collected )\D?(?P<amount>\d+(?:,\d{3})*(?:\.\d+)?)",
)
