// What is judged, as {name, files}: pasted text, which has no name, or files, each {blob, name}. A file is sent as its
// own bytes, for the server to decode. One from a link also has that link's `venue` and `findings`.

import { counted } from "./words.js";

const MOST_BYTES_COPIED = 64 * 1024 * 1024;

export const fromText = (text) => ({ name: null, files: [{ blob: new Blob([text]), name: null }] });

export const fromNamedText = (text, name) => ({ name, files: [{ blob: new Blob([text]), name }] });

export const sizeOf = ({ files }) => files.reduce((total, { blob }) => total + blob.size, 0);

/** `files` are each {blob, name}, where the name of one in a folder is its path. */
export async function fromFiles(files) {
  if (!files.length) throw new Error("There is no file of hands in that. Choose another file or folder.");
  const sorted = withOwnNames(files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })));
  const kept = sizeOf({ files }) > MOST_BYTES_COPIED ? sorted : await Promise.all(sorted.map(copied));
  return { name: nameOf(sorted), files: kept };
}

/** A report tells hands apart by their file's name, and two files from different folders may share one. */
function withOwnNames(files) {
  const seen = new Map();
  return files.map(({ blob, name }) => {
    const count = seen.set(name, (seen.get(name) ?? 0) + 1).get(name);
    return { blob, name: count > 1 ? `${name} (${count})` : name };
  });
}

/** A browser refuses to send a file again once it has changed on disk. */
async function copied({ blob, name }) {
  try {
    return { blob: new Blob([await blob.arrayBuffer()]), name };
  } catch (error) {
    throw new Error(`${name} could not be read.`, { cause: error });
  }
}

function nameOf(files) {
  if (files.length === 1) return files[0].name;
  const [folder] = files[0].name.split("/");
  return files.every(({ name }) => name.startsWith(`${folder}/`)) ? folder : counted(files.length, "file");
}

/** The text of its one file, or of the one named, with "\n" for line ends. Null for a zip or another binary file. */
export async function textOf({ files }, name) {
  const file = files.length === 1 ? files[0] : files.find((each) => each.name === name);
  if (!file) return null;
  const text = decode(new Uint8Array(await file.blob.arrayBuffer()));
  return text.includes("\0") ? null : text;
}

export const decode = (bytes) => characters(bytes).replace(/\r\n?/g, "\n");

function characters(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
