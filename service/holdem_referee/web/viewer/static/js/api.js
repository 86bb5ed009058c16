// The public API. Every failure is an Error whose message can be shown as it is.

import { sizeOf } from "./source.js";
import { askForToken, currentToken } from "./token.js";

const SECONDS_ALLOWED = 30;
const MOST_SECONDS_ALLOWED = 600;
// Slow enough for a zip on a poor connection.
const BYTES_A_SECOND = 10_000;
const NO_ANSWER = "The server did not answer. Check that it is running, and try again.";
const CUT_SHORT = "The server's answer was cut short. Try again.";

/** The server's own words. `faults` are those of a document that it could not read, each {pointer, detail}. */
export class Refusal extends Error {
  constructor(message, faults = []) {
    super(message);
    this.faults = faults;
  }
}

export function apiUrl(path, query = {}) {
  const url = new URL(path, location.origin + location.pathname);
  url.search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  return url.href;
}

/** Resolves to what `read` makes of the response. The time allowed grows with the `bytes` sent. */
export async function request(path, { query, body, bytes = 0, signal, read = (response) => response.json() } = {}) {
  const seconds = Math.min(SECONDS_ALLOWED + Math.floor(bytes / BYTES_A_SECOND), MOST_SECONDS_ALLOWED);
  for (;;) {
    const token = currentToken();
    const deadline = AbortSignal.timeout(seconds * 1000);
    const explain = (otherwise) => (error) => {
      if (signal?.aborted) throw error;
      const late = `The request timed out: the server did not answer within ${seconds} seconds. Try again.`;
      throw new Error(deadline.aborted ? late : otherwise, { cause: error });
    };
    const response = await fetch(apiUrl(path, query), {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body,
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    }).catch(explain(NO_ANSWER));
    if (response.ok) return read(response).catch(explain(CUT_SHORT));
    // Another request may have been refused first, and a token given since this one left.
    if (response.status === 401 && (token !== currentToken() || (await askForToken()))) continue;
    throw await refusal(response);
  }
}

async function refusal(response) {
  if (response.status === 401) return new Refusal("This server needs a token. Try again to enter one.");
  // A proxy's own error page is not JSON.
  const problem = await response.json().catch(() => null);
  // A person sends files or a hand, and knows of no request's body.
  const detail = problem?.detail?.replace(/^The body is/, "That is");
  return new Refusal(detail ?? `The server answered with status ${response.status}.`, problem?.errors);
}

/** Fetches once, unless that fails. */
function reference(path, part) {
  let loading = null;
  return () =>
    (loading ??= request(path).then(part, (error) => {
      loading = null;
      throw error;
    }));
}

export const fetchRules = reference("v1/rules", (answer) => answer.rules);
export const fetchProfiles = reference("v1/profiles", (answer) => answer.profiles);
export const fetchOpenApi = reference("openapi.json", (answer) => answer);

export const searchRules = (search) => request("v1/rules", { query: { search } }).then((answer) => answer.rules);

/** `options` are those of `request`. */
export function postFiles(path, source, house, options) {
  let body = source.files[0].blob;
  if (source.name || house) {
    body = new FormData();
    if (house) body.append("house", new Blob([Uint8Array.from(house.bytes)]), house.name);
    for (const { blob, name } of source.files) body.append("file", blob, name ?? "Pasted text");
  }
  return request(path, { ...options, body, bytes: sizeOf(source) });
}

/** `venue` is the chosen {profile, house}. */
export const postAudit = (source, { profile, house }, { query, ...options }) =>
  postFiles("v1/audits", source, house, { ...options, query: { ...query, profile } });

export const fetchAdjudication = (text, signal) =>
  request("v1/adjudications", { query: { include: "options" }, body: text, signal });
