// A house file, as {name, bytes}. The bytes are for the server to decode, and are a list so that JSON can hold them.

import { postFiles, Refusal } from "./api.js";
import { faultReport, houseFaults } from "./faults.js";
import { fromBase64 } from "./link.js";
import { decode } from "./source.js";
import { listed } from "./words.js";

const MOST_BYTES = 64 * 1024;

export async function readHouse({ blob, name }) {
  if (blob.size > MOST_BYTES) throw new Error(`${name} is over 64 KiB, which is too much for a house file.`);
  return { name: name.split("/").at(-1), bytes: [...new Uint8Array(await blob.arrayBuffer())] };
}

export const houseText = ({ bytes }) => decode(Uint8Array.from(bytes));

/**
 * Parts the house file from a source's hands, as {house, faults, files}. The server knows one by its content, in a zip
 * too. Of several, it must be the `chosen` one.
 */
export async function findHouse(source, chosen, signal) {
  const { houses } = await postFiles("v1/houses", source, null, { signal });
  const found = houses.map(({ file, content, errors }) => ({
    house: { name: file.split("/").at(-1), bytes: fromBase64(content) },
    faults: errors,
    content,
  }));
  const areAlike = found.every(({ content }) => content === found[0].content);
  const one = areAlike ? found[0] : found.find(({ house }) => house.bytes.join() === chosen?.bytes.join());
  if (found.length && !one) {
    const names = listed(houses.map(({ file }) => file)).flat();
    throw new Error(`${names.join("")} are each a house file. Choose one with “House file”, and try again.`);
  }
  return { ...one, files: source.files.filter(({ name }) => !houses.some(({ file }) => file === name)) };
}

export const houseReport = (house, faults) =>
  faultReport(
    `The house file ${house.name} cannot be used`,
    ["bad", "house-faults"],
    houseFaults(houseText(house), faults),
  );

/** The report for a failed audit whose house file was the cause, or else null. */
export function houseRefusal(error, house) {
  const faults = error instanceof Refusal ? error.faults.filter(({ pointer }) => pointer.startsWith("/house")) : [];
  const within = (fault) => ({ ...fault, pointer: fault.pointer.slice("/house".length) });
  return faults.length ? houseReport(house, faults.map(within)) : null;
}
