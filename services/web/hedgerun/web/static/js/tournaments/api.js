// The HTTP routes for tournaments. A change asks for no rows, because a screen reads its own after it.

import { address } from "../browser/address.js";
import { currentGuest, requestAsGuest, requestOwn } from "../server/guest.js";
import { request } from "../server/http.js";

/** @import * as Api from "../server/types.js" */

/** @type {(plan: object) => Promise<Api.Tournament>} */
export const create = (plan) => requestAsGuest("POST", "/tournaments", plan);

/** @type {(id: string, top: number | null) => Promise<Api.Tournament>} */
export const tournament = (id, top) =>
  request("GET", `/tournaments/${id}${top === null ? "" : `?top=${top}`}`, {
    token: currentGuest()?.token,
  });

/** @type {(id: string) => Promise<Api.Round[]>} */
export const rounds = async (id) => (await request("GET", `/tournaments/${id}/rounds`)).rounds;

/** @type {(query: Record<string, string>) => Promise<Api.OwnTournaments>} */
export const ownTournaments = async (query) =>
  (await requestOwn("GET", `/tournaments?${new URLSearchParams(query)}`)) ?? {
    tournaments: [],
    next: null,
  };

/** @type {(id: string, act: "join" | "withdraw" | "start" | "next-round" | "end", body?: object)
 *   => Promise<Api.Tournament>} */
export const act = (id, act, body) =>
  requestAsGuest("POST", `/tournaments/${id}/${act}?top=0`, body);

/** @type {(id: string, player: string) => Promise<Api.Tournament>} */
export const remove = (id, player) =>
  requestAsGuest("DELETE", `/tournaments/${id}/players/${player}?top=0`);

/** @type {(id: string, game: string, places: number[]) => Promise<Api.Tournament>} */
export const setPlaces = (id, game, places) =>
  requestAsGuest("PUT", `/tournaments/${id}/games/${game}?top=0`, { places });

/** @type {(id: string, file: "qr.svg" | "standings.csv" | "records") => string} */
export const fileAddress = (id, file) => address(`/v1/tournaments/${id}/${file}`);
