// The set-up's players: their seats, names and stacks, the button, and any posts beyond the blinds.

import { fetchAdjudication } from "../api.js";
import { button, el, fill, icon, panel } from "../dom.js";
import { names, plainWord } from "../words.js";
import { addPlayer, numberSeats, playerIn, removePlayer, renamePlayer, seatingOf, seatOf } from "./edits.js";
import { amountInput, checkbox, choiceList, field, more, playerList } from "./fields.js";

const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 22;
const LONGEST_NAME = 100;
const POSTS = [
  ["straddle", "Straddle"],
  ["live", "Live blind"],
  ["dead", "Dead blind"],
  ["small_blind", "Small blind"],
  ["big_blind", "Big blind"],
  ["ante", "Ante"],
];
const ABOUT_POSTS = "Blinds and antes are posted for you. If one was wrong, list all the blinds or all the antes.";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const remover = (label, onclick) =>
  button({ class: ["square", "quiet"], "aria-label": label, title: label, onclick }, icon("cross"));

export function playersPanel(draft, { change, changeChips, revise }) {
  const count = choiceList(
    range(FEWEST_PLAYERS, MOST_PLAYERS).map((number) => [number, number]),
    null,
    (wanted) => {
      revise((hand) => resize(hand, wanted));
      draw();
    },
  );
  const rows = el("div.player-rows");
  const dealer = el("div");
  const posts = el("div.post-rows");
  const deadBlind = checkbox("The small blind is dead", false, (isDead) =>
    changeChips((hand) => (hand.dead_small_blind = isDead || undefined)),
  );
  const addPost = button({ onclick: onAddPost }, icon("plus"), "Add a post");

  function draw() {
    const hand = draft.hand();
    count.value = hand.players.length;
    const headings = ["Seat", "Name", "Stack"].map((title) => el("span", title));
    fill(rows, el("div.muted", { "aria-hidden": "true" }, headings), hand.players.map(playerRow));
    drawReferences();
  }

  /** The parts that name players, and so follow each keystroke. */
  function drawReferences() {
    const hand = draft.hand();
    fill(dealer, field("Button", buttonList(hand, moveButton)));
    deadBlind.control.checked = Boolean(hand.dead_small_blind);
    fill(
      posts,
      hand.posts?.map((post, index) => postRow(post, index, hand.players)),
    );
  }

  /** A small blind was dead because of where the button was. */
  function moveButton(place) {
    changeChips((hand) => Object.assign(hand, { button: place, dead_small_blind: undefined }));
    deadBlind.control.checked = false;
  }

  function playerRow({ name, stack }, index, players) {
    const label = (part) => ({ "aria-label": `${part} of player ${index + 1}` });
    const distinct = (attributes, read, theirs, edit) => {
      const oninput = ({ target }) => {
        const [value, hand] = [read(target), draft.hand()];
        const isTaken = hand.players.some((_, other) => other !== index && theirs(hand, other) === value);
        target.setCustomValidity(isTaken ? "Another player has this already." : "");
        if (!target.validity.valid) return;
        change((edited) => edit(edited, value));
        drawReferences();
      };
      return el("input", { required: true, autocomplete: "off", oninput, ...attributes });
    };
    const setStack = (value) => changeChips((hand) => (hand.players[index].stack = value));
    const onRemove = () => {
      changeChips((hand) => removePlayer(hand, index));
      draw();
      count.focus({ preventScroll: true });
    };
    return el(
      "div",
      distinct(
        { type: "number", min: 0, value: seatOf({ players }, index), ...label("Seat") },
        (input) => input.valueAsNumber,
        seatOf,
        (hand, seat) => {
          numberSeats(hand);
          hand.players[index].seat = seat;
        },
      ),
      distinct(
        { type: "text", maxlength: LONGEST_NAME, pattern: ".*\\S.*", value: name, ...label("Name") },
        (input) => input.value.trim(),
        (hand, other) => hand.players[other].name,
        (hand, text) => renamePlayer(hand, index, text),
      ),
      amountInput(stack, setStack, { positive: true, placeholder: "Unknown", ...label("Stack") }),
      players.length > FEWEST_PLAYERS && remover(`Remove player ${index + 1}`, onRemove),
    );
  }

  function postRow({ player, type, amount }, index, players) {
    const setter = (key) => (value) => changeChips((hand) => (hand.posts[index][key] = value));
    const label = (part) => ({ "aria-label": `${part} of post ${index + 1}` });
    const onRemove = () => {
      changeChips((hand) => hand.posts.splice(index, 1));
      drawReferences();
      addPost.focus();
    };
    return el(
      "div",
      playerList(players, player, setter("player"), label("Player")),
      choiceList(POSTS, plainWord(type), setter("type"), label("Kind")),
      amountInput(amount, setter("amount"), { placeholder: "As due", ...label("Amount") }),
      remover(`Remove post ${index + 1}`, onRemove),
    );
  }

  async function onAddPost() {
    const player = await firstToAct(draft.hand());
    changeChips((hand) => (hand.posts ??= []).push({ player, type: "straddle" }));
    drawReferences();
    posts.lastChild.firstChild.focus();
  }

  /** Emptied again, the field gives each player back their own stack. */
  function setStacks(stack) {
    revise((hand) => hand.players.forEach((player) => (player.stack = stack ?? player.stack)));
    draw();
  }

  const opened = draft.hand();
  const away = seatingOf(opened).away.filter(({ name }) => !playerIn(opened, name));
  const checkButton = (isChecked) => change((hand) => (hand.previous = isChecked ? opened.previous : undefined));
  draw();
  return panel(
    "stacked",
    "Players, clockwise",
    el(
      "div.fields",
      field("How many", count),
      field("Every stack", amountInput(null, setStacks, { positive: true, placeholder: "Or each below" })),
    ),
    rows,
    away.length > 0 &&
      el("p.muted.about", "Not dealt in: ", names(away.map(({ name }) => name)), ". New hand can bring them back."),
    dealer,
    opened.previous && checkbox("Check the button against the hand before", true, checkButton),
    more(
      "Straddles and other posts",
      Boolean(opened.posts?.length || opened.dead_small_blind),
      el("p.muted", ABOUT_POSTS),
      posts,
      addPost,
      deadBlind,
    ),
  );
}

/** Under the gun, or left of the last straddle. At a table that the server cannot read, anybody will do. */
async function firstToAct({ game, rules, players, button, posts, dead_small_blind }) {
  const deal = JSON.stringify({ game, rules, players, button, posts, dead_small_blind });
  const ruling = await fetchAdjudication(deal).catch(() => null);
  return ruling?.next?.player ?? players.at(-1).name;
}

function resize(hand, count) {
  while (hand.players.length < count) addPlayer(hand);
  while (hand.players.length > count) removePlayer(hand, hand.players.length - 1);
}

/** Each player, and an empty seat in each gap and after the last, for a dead button. */
function buttonList(hand, onValue) {
  const seated = new Map(hand.players.map(({ name }, index) => [seatOf(hand, index), name]));
  const afterEach = [...seated.keys()].map((seat) => seat + 1);
  const seats = new Set([...seated.keys(), ...afterEach, ...(typeof hand.button === "number" ? [hand.button] : [])]);
  const options = [...seats]
    .sort((a, b) => a - b)
    .map((seat) => [seated.get(seat) ?? seat, seated.get(seat) ?? `Seat ${seat}, which is empty`]);
  return choiceList(options, seated.get(hand.button) ?? hand.button, onValue);
}
