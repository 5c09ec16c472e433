// The HTTP routes for the lobby and for challenges.

import { currentGuest, requestAsGuest, requestIfGuest } from "../server/guest.js";
import { request } from "../server/http.js";

/** @import * as Api from "../server/types.js" */

/** @type {() => Promise<Api.Lobby>} */
export const lobby = () => request("GET", "/lobby");

/** @type {(offer: object) => Promise<Api.Challenge>} */
export const makeChallenge = (offer) => requestAsGuest("POST", "/challenges", offer);

/** @type {() => Promise<Api.OpenChallenges | null>} */
export const openChallenges = () => requestIfGuest("GET", "/challenges");

/** @type {(id: string) => Promise<Api.Challenge>} */
export const challenge = (id) =>
  request("GET", `/challenges/${id}`, { token: currentGuest()?.token });

/** @type {(id: string, answer: "accept" | "decline") => Promise<Api.Challenge>} */
export const answerChallenge = (id, answer) =>
  requestAsGuest("POST", `/challenges/${id}/${answer}`);

/** @type {(id: string) => Promise<Api.Challenge>} */
export const cancelChallenge = (id) => requestAsGuest("DELETE", `/challenges/${id}`);
