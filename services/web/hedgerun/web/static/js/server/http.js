// One JSON request, and the one kind of error that it can end in.

import { address } from "../browser/address.js";

/** @import { Problem } from "./types.js" */

const PATIENCE_MS = 10_000;
const UNREACHABLE = {
  code: "unreachable",
  detail: "The server cannot be reached. Check your connection, and try again.",
};

export const PASSING_FAULTS = ["unavailable", "rate_limited", UNREACHABLE.code];

/** A refusal whose message can be shown to the player as it is. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor({ code, detail }) {
    super(detail);
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, token?: string}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token } = {}) {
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
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    // No answer, or a gateway's error page in place of one.
    throw new Refusal(UNREACHABLE);
  }
  if (!response.ok) throw new Refusal(answer?.detail ? answer : UNREACHABLE);
  return answer;
}
