// The catalogue: every rule with its statement, sources, settings and scenarios.

import { fetchProfiles, fetchRules, searchRules } from "./api.js";
import { column, dataTable, el, fact, fill } from "./dom.js";
import { capital, counted, inPlainWords, plain, ruleLink } from "./words.js";

const KEYWORD = /^(\s*)((?:Background|Scenario(?: Outline)?|Examples?):|(?:Given|When|Then|And|But)\b)?(.*)$/;

export async function rulesPage() {
  const [rules, profiles] = await Promise.all([fetchRules(), fetchProfiles()]);
  const entries = new Map(rules.map((rule) => [rule.id, { rule, article: article(rule, profiles) }]));
  const topics = [...Map.groupBy(entries.values(), ({ rule }) => rule.topic)].map(([name, members]) =>
    topic(name, members),
  );
  const count = el("p.muted", { role: "status" });
  const results = el("div.topic", { hidden: true });
  const search = el("input", {
    type: "search",
    "aria-label": "Search the rules",
    placeholder: "Who shows first?",
    maxlength: 200,
    oninput: onSearch,
  });

  async function onSearch() {
    const question = search.value;
    // An answer may come after the next key has been typed.
    const isCurrent = () => search.value === question;
    try {
      const found = question.trim() ? await searchRules(question) : null;
      if (isCurrent()) narrow(found);
    } catch (error) {
      if (isCurrent()) fill(count, error.message);
    }
  }

  /** `found` are the rules to show, in order, or null for the whole catalogue. */
  function narrow(found) {
    fill(
      results,
      found?.map((rule) => entries.get(rule.id).article),
    ).hidden = !found;
    for (const each of topics) each.show(!found);
    const shown = (found ?? rules).length;
    fill(count, shown ? [counted(shown, "rule"), found && shown > 1 && ", best match first"] : "No rule matches.");
  }

  /** Brings a rule into view, or the whole catalogue if `id` is empty. */
  function reveal(id) {
    search.value = "";
    narrow(null);
    for (const entry of entries.values()) entry.article.classList.toggle("sought", entry.rule.id === id);
    const found = entries.get(id)?.article;
    found?.focus({ preventScroll: true });
    found?.scrollIntoView();
    if (id && !found) fill(count, `No rule has the id “${id}”.`);
  }

  const scenarios = rules.reduce((total, rule) => total + rule.scenarios.length, 0);
  const lead = `What a hand is judged by: ${counted(rules.length, "rule")}, and the ${counted(scenarios, "scenario")} that test them.`;
  const element = el(
    "div",
    el("header.page-head", el("div", el("h1", "The rules"), el("p.muted", lead))),
    el(
      "div.catalogue",
      el(
        "div.contents",
        search,
        el(
          "nav",
          { "aria-label": "Topics" },
          topics.map((each) => each.link),
        ),
        count,
      ),
      el(
        "div",
        results,
        topics.map((each) => each.section),
      ),
    ),
  );
  return { element, title: "The rules", reveal };
}

function topic(name, members) {
  const heading = el("h2", { tabindex: -1 }, name);
  const section = el("section.topic");
  const onclick = () => {
    heading.focus({ preventScroll: true });
    section.scrollIntoView();
  };
  const link = el("button", { type: "button", onclick }, name, el("span.muted", members.length));
  const show = (isShown) => {
    section.hidden = link.hidden = !isShown;
    if (isShown) section.replaceChildren(heading, ...members.map((member) => member.article));
  };
  return { section, link, show };
}

function article(rule, profiles) {
  return el(
    "article.panel.rule",
    { tabindex: -1, "aria-label": rule.id },
    el("header", el("h3", rule.title), ruleLink(rule.id)),
    el("p", inPlainWords(rule.statement)),
    el(
      "dl.facts",
      rule.when_broken && fact("When broken", inPlainWords(rule.when_broken)),
      rule.sources.length > 0 &&
        fact(
          "Source",
          rule.sources.map((source) => el("div", source)),
        ),
    ),
    rule.settings.length > 0 && settings(rule, profiles),
    rule.scenarios.length > 0 && scenarioList(rule.scenarios),
  );
}

const settingValue = (value) => ({ true: "yes", false: "no", null: "none" })[value] ?? plain(String(value));

/** A row for each value of a setting, since there are too many profiles to give each a column. */
function settings(rule, profiles) {
  const rows = rule.settings.flatMap((name) => {
    const having = (value) => Object.keys(profiles).filter((profile) => profiles[profile][name] === value);
    const values = new Set(Object.values(profiles).map((profile) => profile[name]));
    return [...values].map((value) =>
      el(
        "tr",
        el("th", { scope: "row" }, capital(plain(name))),
        el("td", settingValue(value)),
        el("td.profiles", values.size === 1 ? "all" : having(value).join(", ")),
      ),
    );
  });
  return dataTable(
    `Settings of ${rule.id}`,
    ["Setting", "Value", "Profiles"].map((name) => column(name)),
    rows,
  );
}

/** There are hundreds of scenarios, so each rule's are drawn when they are asked for. */
function scenarioList(scenarios) {
  const details = el("details.scenarios", el("summary", counted(scenarios.length, "scenario")));
  const figure = ({ name, feature, text }) =>
    el("figure", el("figcaption", el("b", name), el("span.muted", feature)), el("pre", { tabindex: 0 }, gherkin(text)));
  details.addEventListener("toggle", () => details.append(...scenarios.map(figure)), { once: true });
  return details;
}

function gherkin(text) {
  return text.split("\n").map((line) => {
    const [, indent, keyword, rest] = KEYWORD.exec(line);
    return [indent, keyword && el("b", keyword), `${rest}\n`];
  });
}
