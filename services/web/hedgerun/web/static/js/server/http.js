// Requests to the server that sent this page.

import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { isPassing, keyFor, Refusal, request as requestTo } from "../sdk/http.js";
import { findServer } from "./reach.js";

/** @import { Options } from "../sdk/http.js" */

export const SERVER_URL = location.origin + address("");
export const SIGNED_OUT = { code: "signed_out", detail: t("error-signed_out") };
export const BANNED = { ...SIGNED_OUT, cause: "banned" };

const RETRY_PAUSES_MS = [200, 800];
const LONGEST_WAIT_MS = 1_000;
const SAME_PRESS_MS = 120_000;

/** The last request to make something, if it failed. Pressing again sends the same key.
 * @type {{asked: string, key: string, until: number} | null} */
let unanswered = null;

/** @param {unknown} error @param {string} code */
export const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/** @param {string} method @param {string} path @param {Options} [options] */
export async function request(method, path, options) {
  const fresh = keyFor(method, path);
  if (!fresh) return send(method, path, options);
  const asked = JSON.stringify([path, options]);
  const key = unanswered?.asked === asked && Date.now() < unanswered.until ? unanswered.key : fresh;
  unanswered = { asked, key, until: Date.now() + SAME_PRESS_MS };
  const answer = await sendWithRetries(method, path, { ...options, key });
  unanswered = null;
  return answer;
}

/** @param {string} method @param {string} path @param {Options} [options] */
const send = (method, path, options) =>
  requestTo(SERVER_URL, method, path, options).catch((error) => {
    if (isRefusal(error, "unreachable")) findServer();
    throw error;
  });

/** A server that asks for a longer wait has something to tell the player.
 * @param {string} method @param {string} path @param {Options} options */
async function sendWithRetries(method, path, options) {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await send(method, path, options);
    } catch (error) {
      if (!isPassing(error) || error.retryAfterMs > LONGEST_WAIT_MS) throw error;
      await new Promise((resolve) => setTimeout(resolve, Math.max(pauseMs, error.retryAfterMs)));
    }
  }
  return send(method, path, options);
}
