// The verdict on a whole audit. It is "Passed" only if every hand of every file was checked and nothing was found.

import { seal } from "./hand/verdict.js";
import { counted, listed } from "./words.js";

const told = (counts) => counts.filter(([count]) => count).map(([count, noun, rest]) => counted(count, noun) + rest);

export function auditResult({ summary, across_hands: findings, skipped_files: skipped, copies }) {
  const unread = skipped.filter((file) => file.at_fault).length;
  // These make `holdem-referee audit` exit 1.
  const faults = told([
    [summary.illegal, "illegal hand", ""],
    [summary.mismatched, "hand", " paid or raked wrongly"],
    [summary.unreadable, "unreadable hand", ""],
    [findings.length, "finding", " across hands"],
    [summary.no_rake_row, "hand", " whose rake could not be checked"],
    [unread, "file", " that could not be read"],
  ]);
  const gaps = told([
    [summary.incomplete, "incomplete hand", ""],
    [summary.unsupported, "hand", " cancelled or of another game"],
  ]);
  // A file that the command is given by name fails it if it has no hand, so even a skipped note is no pass.
  const handless = skipped.length - unread;
  const rest = [
    gaps.length > 0 && [" Not fully checked: ", listed(gaps), "."],
    handless > 0 && ` Skipped ${counted(handless, "file")} in which no hand was found.`,
    copies > 0 &&
      ` ${counted(copies, "hand")} also in an earlier file, and counted once in the rake and the sums owed.`,
  ];
  if (faults.length) return seal("Result", "bad", "cross", "Failed", [listed(faults), ".", rest]);
  if (summary.unsupported === summary.hands) return seal("Result", "warn", "dash", "Nothing was checked", rest);
  if (gaps.length || handless) return seal("Result", "info", "note", "No fault found", rest);
  return seal("Result", "good", "tick", "Passed", ["Every hand was played and paid by the rules.", rest]);
}
