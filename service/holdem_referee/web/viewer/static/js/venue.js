// The venue's rules as the user chooses them: {profile, house}.

import { fetchProfiles } from "./api.js";
import { button, el, fill, icon, notice } from "./dom.js";
import { fileButton } from "./files.js";
import { houseText, readHouse } from "./house.js";
import { toastError } from "./toast.js";

/** A hand document is then judged by its own rules, and a history by its site's profile. */
export const AUTOMATIC = { profile: "", house: null };

/** A list of the server's profiles. `blank` names the choice of none, if there is one. */
export function profileSelect(chosen, onChange, blank) {
  const select = el("select", { onchange: () => onChange(select.value) });
  let known = [];
  const show = (name) => {
    const names = new Set([...(blank ? [""] : []), ...known, name]);
    fill(
      select,
      [...names].map((each) => el("option", { value: each }, each || blank)),
    );
    select.value = name;
  };
  const set = async (name) => {
    show(name);
    if (known.length) return;
    // If this fails, so will the next ruling, which says why.
    const names = Object.keys(await fetchProfiles().catch(() => ({})));
    // JavaScript lists a key that is a number, such as the site "888", before all others.
    known = names.toSorted((a, b) => /^\d+$/.test(a) - /^\d+$/.test(b));
    show(select.value);
  };
  set(chosen);
  return { select, set };
}

/** `onChange` is called with each venue that the user chooses. */
export function venuePicker(venue, onChange) {
  const choose = (change) => {
    set({ ...venue, ...change });
    onChange(venue);
  };
  const profile = profileSelect(venue.profile, (name) => choose({ profile: name }), "Automatic");
  const takeHouse = ([file]) => file && readHouse(file).then((house) => choose({ house }), toastError);
  const [add, input] = fileButton({}, takeHouse, icon("house"), "House file");
  const remove = button({
    class: "attached",
    onclick() {
      choose({ house: null });
      add.focus();
    },
  });

  function set(latest) {
    venue = latest;
    profile.set(venue.profile);
    add.hidden = Boolean(venue.house);
    remove.hidden = !venue.house;
    remove.ariaLabel = remove.title = `Remove the house file ${venue.house?.name}`;
    fill(remove, icon("house"), el("span", venue.house?.name), icon("cross"));
  }

  set(venue);
  const element = [el("label.inline-field", el("span", "Profile"), profile.select), add, remove, input];
  return { element, get: () => venue, set };
}

/** Says that the user's choice took the place of the hands' own rules, which is easily forgotten by the next file. */
export function venueNotice({ profile, house }, onChange) {
  if (!profile && !house) return null;
  const chosen = [
    profile && ["the profile ", el("b", profile)],
    profile && house && " and ",
    house && ["the house file ", el("b", house.name)],
  ];
  const sentence = notice(
    "info",
    ["Judged by ", chosen, ", in place of a hand's own rules."],
    button({ class: "small", onclick: () => onChange(AUTOMATIC) }, "Use its own"),
  );
  const terms = house && el("details", el("summary", "What the house file says"), el("pre", houseText(house).trim()));
  return el("div.venue.info", sentence, terms);
}
