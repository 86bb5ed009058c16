// The pad under the table: buttons for what the server says can come next.

import { UNKNOWN } from "../cards.js";
import { button, el, who } from "../dom.js";
import { ending } from "../hand/narration.js";
import { BOARD_CARDS } from "../hand/steps.js";
import { money, sum, units } from "../money.js";
import { plainWord } from "../words.js";
import { playerIn } from "./edits.js";
import { cardsBetOn } from "./follow.js";

const RUNS = ["Once", "Twice", "3 times", "4 times"];

/** `key` names the button's place, so that the keyboard's focus can stay there as the turn passes. */
export const padButton = (key, kind, onclick, ...label) => button({ class: kind, "data-key": key, onclick }, label);

/** A skipped player is offered their own turn. If that has no wager in it, they may still raise the early one. */
export function offeredOptions({ options, own_turn: own }) {
  if (!own) return options;
  return own.bet || own.raise ? own : { ...own, raise: options.raise };
}

/** What is awaited, as {prompt, buttons}. `onReplay` opens the finished hand. */
export function nextMoves(adjudication, hand, moves, onReplay) {
  const { next, status, showdown } = adjudication;
  const hadCardsToCome = showdown && cardsBetOn(adjudication) < BOARD_CARDS.river && moves.canRunAgain();
  const ended = [
    el("span", ending(adjudication)),
    hadCardsToCome && padButton("again", "small", () => moves.addBoard(), "Run it again"),
  ];
  if (!next) {
    const buttons = [
      status === "complete" && padButton("claim", null, () => moves.editClaim(), "Check payout"),
      padButton("replay", null, onReplay, "Replay it"),
      padButton("next", "primary", () => moves.nextHand(), status === "void" ? "Deal again" : "Next hand"),
    ];
    return { prompt: ended, buttons };
  }
  const { waiting_for: wanted, street, options } = next;
  if (options) return toAct(adjudication, hand, moves);
  if (wanted === "runs") {
    const agree = (label, index) => padButton(`runs-${index}`, null, () => moves.setRuns(index + 1), label);
    return { prompt: ending(adjudication), buttons: RUNS.map(agree) };
  }
  if (wanted !== "board") return { prompt: ended, buttons: showing(adjudication, moves) };
  const again = hadCardsToCome && padButton("again", null, () => moves.runAgain(street), "Run it again");
  return { prompt: "The betting is over.", buttons: [again, dealButton(street, moves)] };
}

const dealButton = (street, moves, size) =>
  padButton("deal", ["primary", size], () => moves.deal(street), `Deal the ${street}`);

function toAct(adjudication, { game }, moves) {
  const { waiting_for: wanted, street, player, options, own_turn: own } = adjudication.next;
  const isRaised = own && options.call && options.call.amount !== own.call?.amount;
  const callLater = () => moves.play({ player, action: "call" });
  return {
    prompt: [
      el("span", who(player), own ? " was skipped, and is to act" : " to act"),
      isRaised && padButton("later", "small", callLater, `Call the early bet: ${money(options.call.added)}`),
      wanted === "board" && dealButton(street, moves, "small"),
    ],
    buttons: betting(
      playerIn(adjudication, player),
      offeredOptions(adjudication.next),
      { callOf: own?.call?.amount, isPotLimit: plainWord(game.betting ?? "") === "pot_limit" },
      moves,
    ),
  };
}

/** `callOf` is the call's total, where a bare call would be taken for another. */
function betting({ name: player, stack, bet }, options, { callOf, isPotLimit }, moves) {
  const play = (action, amount) => () => moves.play({ player, action, amount });
  const isAllIn = (total) => stack !== null && total !== null && units(total) === sum([stack, bet]);
  const [action, label, to] = options.bet ? ["bet", "Bet", "Bet"] : ["raise", "Raise", "Raise to"];
  const range = options[action];
  const compose = (word) => () => moves.compose({ player, action: word });
  const call = options.call && `Call ${money(options.call.added)}${isAllIn(options.call.amount) ? ", all-in" : ""}`;
  return [
    options.fold && padButton("fold", null, play("fold"), "Fold"),
    options.check && padButton("stay", null, play("check"), "Check"),
    call && padButton("stay", null, play("call", callOf), call),
    range && range.min !== range.max && padButton("wager", null, compose(action), `${label}…`),
    range &&
      range.min === range.max &&
      !isAllIn(range.max) &&
      padButton("wager", null, play(action, range.min), `${to} ${money(range.min)}`),
    range && isAllIn(range.max) && padButton("all-in", null, play("all_in"), "All-in"),
    isPotLimit &&
      range &&
      range.min !== range.max &&
      !isAllIn(range.max) &&
      padButton("all-in", null, play(action, "pot"), `Pot ${money(range.max)}`),
    range?.max === null && padButton("all-in", null, compose("all_in"), "All-in…"),
  ];
}

function showing({ next, showdown, players, actions, rules }, moves) {
  const isHidden = ({ cards, status }) => cards.includes(UNKNOWN) && !["folded", "mucked"].includes(status);
  const inOrder = showdown.order.map((name) => players.find((player) => player.name === name));
  const { name: player, cards } = players.find(({ name }) => name === next.player) ?? inOrder.find(isHidden);
  const show = cards.includes(UNKNOWN)
    ? padButton("deal", "primary", () => moves.editCards(player), el("span", who(player), "'s cards"))
    : padButton("deal", "primary", () => moves.play({ player, action: "show" }), el("span", who(player), " shows"));
  if (rules.all_in_hands_shown && inOrder.some(({ status }) => status === "all_in")) return [show];
  // Cards that were entered count as shown. Without their shows on record, the muck would seem to jump the order.
  const hasGone = (name) => actions.some((each) => each.player === name && ["show", "muck"].includes(each.action));
  const before = showdown.order.slice(0, showdown.order.indexOf(player));
  const shows = before.filter((name) => !hasGone(name)).map((name) => ({ player: name, action: "show" }));
  const muck = () => moves.play(...shows, { player, action: "muck" });
  return [padButton("fold", null, muck, el("span", who(player), " mucks")), show];
}
