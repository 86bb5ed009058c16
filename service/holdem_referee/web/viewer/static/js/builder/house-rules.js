// The set-up's house rules. The profiles and their settings are whichever the server has.

import { fetchOpenApi, fetchProfiles } from "../api.js";
import { el, fill, panel } from "../dom.js";
import { profileSelect } from "../venue.js";
import { capital, inPlainWords, plain } from "../words.js";
import { setWithin } from "./edits.js";
import { amountInput, choiceList, field, more } from "./fields.js";
import { modeChoice, modeOf } from "./modes.js";

export function houseRulesPanel(hand, change) {
  const rules = { ...hand.rules };
  const settings = el("div.settings");
  const others = more("Change a setting", false, settings);

  function set(key, value) {
    rules[key] = value;
    change((edited) => setWithin(edited, "rules", key, value));
  }

  async function drawSettings() {
    if (!others.open) return;
    try {
      const [{ components }, profiles] = await Promise.all([fetchOpenApi(), fetchProfiles()]);
      const draw = ([key, usual]) => setting(key, usual, rules[key], components.schemas, (value) => set(key, value));
      fill(settings, Object.entries(profiles[rules.profile ?? "standard"] ?? profiles.standard).map(draw));
    } catch (error) {
      fill(settings, el("p.bad.toned", error.message));
    }
  }

  const { select } = profileSelect(rules.profile ?? "standard", (name) => {
    set("profile", name);
    drawSettings();
  });
  const onMistake = (word) => change((edited) => (edited.on_violation = word));
  others.addEventListener("toggle", drawSettings);
  return panel("stacked", "House rules", field("Profile", select), modeChoice(modeOf(hand), onMistake), others);
}

function setting(key, usual, value, schemas, onValue) {
  const { description, $ref } = schemas.Settings.properties[key];
  const say = (choice) => ({ true: "Yes", false: "No" })[choice] ?? capital(plain(String(choice ?? "none")));
  const choices = typeof usual === "boolean" ? [true, false] : schemas[$ref?.split("/").at(-1)]?.enum;
  const asUsual = `Usual: ${say(usual)}`;
  const control = choices
    ? choiceList([[undefined, asUsual], ...choices.map((choice) => [choice, say(choice)])], value, onValue)
    : amountInput(value, onValue, { placeholder: asUsual });
  return el("label.setting", el("span", capital(plain(key)), el("small.muted", inPlainWords(description))), control);
}
