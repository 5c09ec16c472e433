// One JSON request, and the one kind of error that it can end in.

const PATIENCE_MS = 10_000;
const FILE_PATIENCE_MS = 300_000; // thousands of games on a slow line
const MADE_WITH_A_KEY = ["/players", "/games", "/rooms", "/challenges", "/tournaments"];
const UNREACHABLE = {
  code: "unreachable",
  detail: "The server cannot be reached. Check your connection, and try again.",
};

export const PASSING_FAULTS = ["unavailable", "rate_limited", UNREACHABLE.code];

/** A refusal whose message can be shown to the player as it is. To word it in another language,
 * use its `code`, `cause` and `values`. */
export class Refusal extends Error {
  /** @param {{code: string, detail: string, cause?: string | null,
   *   values?: Record<string, string | number> | null}} problem */
  constructor({ code, detail, cause, values }, retryAfterMs = 0) {
    super(detail, cause ? { cause } : {});
    this.name = "Refusal";
    this.code = code;
    this.values = values ?? {};
    this.retryAfterMs = retryAfterMs;
  }
}

/** Whether the same request may succeed in a moment.
 * @param {unknown} error @returns {error is Refusal} */
export const isPassing = (error) => error instanceof Refusal && PASSING_FAULTS.includes(error.code);

/** Whether the server answers, and not a gateway in its place.
 * @param {string} url @param {AbortSignal} signal */
export const isServerUp = (url, signal) =>
  fetch(`${url}/healthz`, { cache: "no-store", signal }).then(
    (response) => response.status < 500,
    () => false,
  );

/** @typedef {{body?: object, token?: string, isFile?: boolean, key?: string}} Options */

/** A new `Idempotency-Key`, if the request makes something. With it, a repeat is safe.
 * @param {string} method @param {string} path After `/v1`. */
export function keyFor(method, path) {
  if (method !== "POST" || !MADE_WITH_A_KEY.includes(path)) return undefined;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} url The server's.
 * @param {string} method
 * @param {string} path After `/v1`.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(url, method, path, { body, token, isFile, key } = {}) {
  const asked = new Request(`${url}/v1${path}`, {
    method,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
    },
    body: body && JSON.stringify(body),
    keepalive: method === "DELETE", // a cancel has to outlive a closing tab
  });
  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout(isFile ? FILE_PATIENCE_MS : PATIENCE_MS);
    response = await fetch(asked, { signal });
    if (response.status === 204) return {};
    answer = await (response.ok ? read(response, isFile) : response.json());
  } catch {
    // No answer, or a gateway's error page in place of one.
    throw new Refusal(UNREACHABLE);
  }
  if (response.ok) return answer;
  const retryAfterMs = 1000 * Number(response.headers.get("Retry-After")) || 0;
  throw new Refusal(answer?.detail ? answer : UNREACHABLE, retryAfterMs);
}

/** @param {Response} response @param {boolean} [isFile] */
function read(response, isFile) {
  if (isFile) return response.blob();
  const isText = /^text\/(plain|csv)|svg/.test(response.headers.get("Content-Type") ?? "");
  return isText ? response.text() : response.json();
}
