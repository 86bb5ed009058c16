// A link holds a hand in its fragment, which a browser never sends: "#hand=" and the text, deflated, in base64url.
// "#audit=…&" precedes it if the verdict rests on more than the hand: JSON, packed likewise, of {profile, house, findings}.

const MAX_BYTES = 4 * 1024 * 1024;
const DAMAGED = "This link is damaged or cut short, so its hand cannot be read. Ask for it again, or paste the hand.";

/** `findings` are those across hands that name this one. The hand's own `rules` already hold a profile that was chosen. */
export async function fragmentFor(text, { profile, house } = {}, findings = []) {
  const hand = await packed(text);
  if (!house && !findings.length) return `#hand=${hand}`;
  const audit = {
    profile: house ? profile : "",
    house: house && { name: house.name, content: toBase64(house.bytes) },
    findings: findings.map(({ kind, message }) => ({ kind, message })),
  };
  // It goes first, so that a link that is cut short is refused, and not judged without it.
  return `#audit=${await packed(JSON.stringify(audit))}&hand=${hand}`;
}

/** `step` counts from 1, as on screen, and may be left out. */
export const withStep = (fragment, step) => (step ? `${fragment}&step=${step}` : fragment);

export const linkTo = (fragment, step) => location.origin + location.pathname + withStep(fragment, step);

const field = (fragment, name) => new URLSearchParams(fragment.slice(1)).get(name);

/** Null if the link names none. */
export const stepIn = (fragment) => Number.parseInt(field(fragment, "step"), 10) || null;

/** Resolves to the hand's {text, venue, findings}. */
export async function readFragment(fragment) {
  try {
    const audit = field(fragment, "audit");
    const { profile = "", house = null, findings = [] } = audit === null ? {} : JSON.parse(await unpacked(audit));
    return {
      text: await unpacked(field(fragment, "hand")),
      venue: {
        profile: String(profile),
        house: house && { name: String(house.name), bytes: fromBase64(house.content) },
      },
      findings: findings.map(({ kind, message }) => ({ kind: String(kind), message: String(message), rows: [] })),
    };
  } catch (error) {
    throw new Error(error instanceof RangeError ? error.message : DAMAGED, { cause: error });
  }
}

const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export const fromBase64 = (text) => Array.from(atob(text), (character) => character.charCodeAt(0));

async function packed(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpacked(text) {
  const bytes = Uint8Array.from(fromBase64(text.replaceAll("-", "+").replaceAll("_", "/")));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > MAX_BYTES) throw new RangeError("This link unpacks to over 4 MiB, which is too much for a hand.");
    pieces.push(piece.value);
  }
  return new Blob(pieces).text();
}
