// Requests to the server that sent this page.

import { address } from "../browser/address.js";
import { Refusal, request as requestAt } from "../sdk/http.js";

/** @import { Options } from "../sdk/http.js" */

export const SERVER_URL = location.origin + address("");
export const SIGNED_OUT = { code: "signed_out", detail: "The server does not know this browser." };
export const BANNED = { ...SIGNED_OUT, cause: "banned" };

/** @param {unknown} error @param {string} code */
export const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/** @param {string} method @param {string} path @param {Options} [options] */
export const request = (method, path, options) => requestAt(SERVER_URL, method, path, options);
