// From a file to its text, and from a text to any one of its records.

import { Refusal } from "../sdk/http.js";
import * as api from "../server/api.js";
import { request } from "../server/http.js";

/** @import { Replay } from "../server/types.js" */

const LARGEST_FILE_MB = 50; // an export of some 100,000 games
const HEAD_BYTES = 32 * 1024;
const LONGEST_SENT_BYTES = 120 * 1024; // the server takes a body of 128 KiB
const BETWEEN_RECORDS = /\n[ \t\r]*\n(?=\[\w+ ")/;

/** @param {string} detail */
const refusal = (detail) => new Refusal({ code: "bad_request", detail });

/** The server tells the encoding, so that a file reads the same here as on the command line.
 * @param {File} file @returns {Promise<string>} */
export async function readText(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw refusal(`That file is too large. The page opens up to ${LARGEST_FILE_MB} MB.`);
  }
  const address = await read((reader) => reader.readAsDataURL(file.slice(0, HEAD_BYTES)));
  const head = address.split(",")[1] ?? "";
  const { encoding } = await request("POST", "/encodings", { body: { head } });
  const text = await read((reader) => reader.readAsText(file, encoding));
  if (!text.trim()) throw refusal("That file is empty. A record has moves, like 1. e2 e8.");
  return text;
}

/** @param {(reader: FileReader) => void} start @returns {Promise<string>} */
const read = (start) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(refusal("That file cannot be read. Choose it again."));
    start(reader);
  });

/** @param {string} text */
export const fitsOneRequest = (text) =>
  text.length < LONGEST_SENT_BYTES && new Blob([JSON.stringify(text)]).size < LONGEST_SENT_BYTES;

/** What of a text is kept for a reload: all of it, or only the record on show if it is long.
 * @param {string} text @param {number} number */
export const partToKeep = (text, number) =>
  fitsOneRequest(text)
    ? { text, number }
    : { text: text.split(BETWEEN_RECORDS)[number - 1], number: 1 };

/**
 * The server finds the records in a text that it can be sent. A longer one, such as an export,
 * is split here, where tags follow a blank line.
 * @param {string} text @param {string} [variant]
 * @returns {(number: number) => Promise<Replay>} Replays one record, counted from 1.
 */
export function recordsIn(text, variant) {
  if (fitsOneRequest(text)) return (number) => api.positions({ record: text, variant, number });
  const records = text.split(BETWEEN_RECORDS);
  return async (number) => {
    const record = records[number - 1];
    if (!fitsOneRequest(record)) throw refusal("That is too long to be a game’s record.");
    return { ...(await api.positions({ record, variant })), records: records.length };
  };
}
