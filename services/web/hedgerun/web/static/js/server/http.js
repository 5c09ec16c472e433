// One JSON request, and the one kind of error that it can end in.

import { address } from "../browser/address.js";

/** @import { Problem } from "./types.js" */

const PATIENCE_MS = 10_000;
const FILE_PATIENCE_MS = 300_000; // thousands of games on a slow line
const UNREACHABLE = {
  code: "unreachable",
  detail: "The server cannot be reached. Check your connection, and try again.",
};

export const SIGNED_OUT = { code: "signed_out", detail: "The server does not know this browser." };
export const BANNED = { ...SIGNED_OUT, cause: "banned" };
/** Tells of the operator's `notice`, with its text or null as `detail`. */
export const serverEvents = new EventTarget();
export const PASSING_FAULTS = ["unavailable", "rate_limited", UNREACHABLE.code];

/** A refusal whose message can be shown to the player as it is. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor({ code, detail, cause }) {
    super(detail, { cause });
    this.code = code;
  }
}

/** @param {unknown} error @param {string} code */
export const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/** Whether the server answers, and not a gateway in its place.
 * @param {AbortSignal} signal */
export const isServerUp = (signal) =>
  fetch(address("/healthz"), { cache: "no-store", signal }).then(
    (response) => response.status < 500,
    () => false,
  );

/** @typedef {{body?: object, token?: string, isFile?: boolean}} Options */

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, isFile } = {}) {
  let response;
  let answer;
  try {
    response = await fetch(address(`/v1${path}`), {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      keepalive: method === "DELETE", // a cancel has to outlive a closing tab
      signal: AbortSignal.timeout(isFile ? FILE_PATIENCE_MS : PATIENCE_MS),
    });
    if (response.status === 204) return {};
    answer = await (isFile && response.ok ? response.blob() : response.json());
  } catch {
    // No answer, or a gateway's error page in place of one.
    throw new Refusal(UNREACHABLE);
  }
  if (!response.ok) throw new Refusal(answer?.detail ? answer : UNREACHABLE);
  return answer;
}
