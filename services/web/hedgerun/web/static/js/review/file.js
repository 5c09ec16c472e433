// From a file to its text, and from a text to any one of its records.

import { t } from "../language/words.js";
import { readRecord } from "../rules/record.js";
import { Refusal } from "../sdk/http.js";
import * as api from "../server/api.js";
import { isRefusal, request } from "../server/http.js";
import { isAway } from "../server/reach.js";

/** @import { Replay } from "../server/types.js" */

const LARGEST_FILE_MB = 50; // an export of some 100,000 games
const HEAD_BYTES = 32 * 1024;
const LONGEST_SENT_BYTES = 120 * 1024; // the server takes a body of 128 KiB
const BETWEEN_RECORDS = /\n[ \t\r]*\n(?=\[\w+ ")/;

/** @param {string} detail */
const refusal = (detail) => new Refusal({ code: "unreadable", detail });

/** The server tells the encoding, so that a file reads the same here as on the command line.
 * @param {File} file @returns {Promise<string>} */
export async function readText(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw refusal(t("file-too-large", { megabytes: LARGEST_FILE_MB }));
  }
  const address = await read((reader) => reader.readAsDataURL(file.slice(0, HEAD_BYTES)));
  const head = address.split(",")[1] ?? "";
  const { encoding } = await request("POST", "/encodings", { body: { head } }).catch((error) => {
    if (!isRefusal(error, "unreachable")) throw error;
    return { encoding: "utf-8" }; // a saved record's. The reader heeds a byte order mark anyway.
  });
  const text = await read((reader) => reader.readAsText(file, encoding));
  if (!text.trim()) throw refusal(t("file-empty"));
  return text;
}

/** @param {(reader: FileReader) => void} start @returns {Promise<string>} */
const read = (start) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(refusal(t("file-unreadable")));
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

/** With no server, the page reads a saved record itself.
 * @param {string} text @param {string | undefined} variant @param {number} number
 * @returns {Promise<Replay>} */
async function replay(text, variant, number) {
  try {
    if (!isAway()) return await api.positions({ record: text, variant, number });
  } catch (error) {
    if (!isRefusal(error, "unreachable")) throw error;
  }
  const records = text.split(BETWEEN_RECORDS);
  const read = readRecord(await api.variants(), records[number - 1] ?? "", variant);
  if (!read) throw refusal(t("record-needs-server"));
  return { ...read, records: records.length };
}

/**
 * The server finds the records in a text that it can be sent. A longer one, such as an export,
 * is split here, where tags follow a blank line.
 * @param {string} text @param {string} [variant]
 * @returns {(number: number) => Promise<Replay>} Replays one record, counted from 1.
 */
export function recordsIn(text, variant) {
  if (fitsOneRequest(text)) return (number) => replay(text, variant, number);
  const records = text.split(BETWEEN_RECORDS);
  return async (number) => {
    const record = records[number - 1];
    if (!fitsOneRequest(record)) throw refusal(t("record-too-long"));
    return { ...(await replay(record, variant, 1)), records: records.length };
  };
}
