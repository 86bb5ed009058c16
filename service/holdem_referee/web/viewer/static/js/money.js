// Amounts are BigInts of hundred-millionths, the finest that the API allows, so that sums on screen are exact.

const PLACES = 8;
const ONE = 10n ** BigInt(PLACES);
const DECIMAL = /^(-?)(\d*)\.?(\d*)(?:e([+-]?\d{1,3}))?$/i;

/** An amount from the API, whose shortest digits are the ones it was sent with, or a decimal string. Null stays null. */
export function units(value) {
  const parts = DECIMAL.exec(String(value).trim());
  if (!parts) return null;
  const [, sign, whole, fraction, exponent = 0] = parts;
  const shift = BigInt(PLACES + Number(exponent) - fraction.length);
  const digits = BigInt(`${sign}0${whole}${fraction}`);
  return shift < 0n ? digits / 10n ** -shift : digits * 10n ** shift;
}

export const sum = (values) => values.reduce((total, value) => total + units(value), 0n);

/** As in 2, 0.50 and 12,000. It takes units, or an amount as the API gave it. */
export function money(value) {
  const amount = typeof value === "bigint" ? value : units(value);
  if (amount === null) return "unknown";
  const size = amount < 0n ? -amount : amount;
  const fraction = String(size % ONE)
    .padStart(PLACES, "0")
    .replace(/0+$/, "");
  return `${amount < 0n ? "−" : ""}${(size / ONE).toLocaleString("en")}${fraction && `.${fraction.padEnd(2, "0")}`}`;
}

export const signed = (amount) => `${amount > 0n ? "+" : ""}${money(amount)}`;

/** For a field or a document: no commas, and never three decimal places, which could be taken for thousands. */
export const exactly = (value) =>
  money(value)
    .replaceAll(",", "")
    .replace(/\.\d{3}$/, "$&0");
