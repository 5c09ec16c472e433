// The HTTP routes that the page uses.

import { address } from "../browser/address.js";
import { load, save } from "../browser/storage.js";
import { currentGuest, keepName, requestAsGuest, requestOwn } from "./guest.js";
import { isRefusal, request } from "./http.js";

/** @import * as Api from "./types.js" */

const VARIANTS_PATIENCE_MS = 500;

/** @type {Api.Variant[] | undefined} */
let knownVariants;

/** Those of the last visit stand in for a server that is away or slow: every screen needs them.
 * @returns {Promise<Api.Variant[]>} */
export async function variants() {
  if (knownVariants) return knownVariants;
  /** @type {Api.Variant[] | null} */
  const earlier = load("variants", null);
  const latest = request("GET", "/variants").then((answer) => {
    save("variants", answer.variants);
    knownVariants = answer.variants;
    return answer.variants;
  });
  if (!earlier) return latest;
  const tooLate = new Promise((resolve) => setTimeout(resolve, VARIANTS_PATIENCE_MS));
  await Promise.race([latest.catch(() => {}), tooLate]);
  knownVariants ??= earlier;
  return knownVariants;
}

/** @returns {Promise<Api.Me | null>} */
export async function me() {
  const me = await requestOwn("GET", "/players/me");
  if (me && me.id === currentGuest()?.id) keepName(me); // another device may rename
  return me;
}

/** @type {() => Promise<Api.LiveGames>} */
export const liveLists = async () =>
  (await requestOwn("GET", "/players/me/playing")) ?? { games: [], hosted: [] };

export const liveGames = async () => (await liveLists()).games;

/** @type {() => Promise<{games: Api.ListedGame[]}>} */
export const listedGames = () => request("GET", "/games?limit=12");

/** @type {(source: object) => Promise<Api.Replay>} */
export const positions = (source) =>
  request("POST", "/positions", { body: { ...source, all: true } });

/** @type {(setup: object) => Promise<Api.GameView>} */
export const createGame = (setup) => requestAsGuest("POST", "/games", setup);

/** @type {(id: string) => Promise<Api.GameView>} */
export const game = (id) => request("GET", `/games/${id}`);

/** @type {(id: string, how: "leave" | "resign", on_leaving: string | null) => Promise<Api.GameView>} */
export const giveUp = (id, how, on_leaving) =>
  requestAsGuest("POST", `/games/${id}/${how}`, { on_leaving });

/** @type {(id: string) => Promise<Api.GameView>} */
export const endGame = (id) => requestAsGuest("POST", `/games/${id}/end`);

/** @type {(id: string) => Promise<Api.GameView>} */
export const reclaimSeat = (id) => requestAsGuest("POST", `/games/${id}/reclaim`);

/** @type {(id: string) => string} */
export const recordAddress = (id) => address(`/v1/games/${id}/record`);

/** @type {(variant: string, people_only?: boolean) => Promise<Api.Ticket>} */
export const joinQueue = (variant, people_only) =>
  requestAsGuest("POST", "/queue", { variant, people_only });

/** @type {() => Promise<Api.Ticket>} */
export const ticket = () => requestAsGuest("GET", "/queue");

/** @type {() => Promise<Api.Ticket>} */
export const leaveQueue = () => requestAsGuest("DELETE", "/queue");

/** @type {(holder: Api.Guest) => Promise<Api.Ticket>} */
export const leaveQueueAs = ({ token }) => request("DELETE", "/queue", { token });

/** @type {(setup: object) => Promise<Api.Room>} */
export const openRoom = (setup) => requestAsGuest("POST", "/rooms", setup);

/** @type {() => Promise<{rooms: Api.Room[]}>} */
export const ownRooms = async () => (await requestOwn("GET", "/rooms")) ?? { rooms: [] };

/** Wrong codes are counted for each player. A newcomer becomes one if others at this address have
 * used up the tries that need no token.
 * @type {(code: string) => Promise<Api.Room>} */
export const room = (code) =>
  request("GET", `/rooms/${code}`, { token: currentGuest()?.token }).catch((error) => {
    if (currentGuest() || !isRefusal(error, "rate_limited")) throw error;
    return requestAsGuest("GET", `/rooms/${code}`);
  });

/** @type {(code: string, action: "join" | "start") => Promise<Api.Room>} */
export const actInRoom = (code, action) => requestAsGuest("POST", `/rooms/${code}/${action}`);

/** @type {(room: Api.Room) => Promise<Api.Room>} */
export const leaveRoom = ({ code, members }) =>
  requestAsGuest("POST", `/rooms/${code}/leave`, { members: members.length });

/** @type {(code: string, change: Partial<Api.Room>) => Promise<Api.Room>} */
export const changeRoom = (code, change) => requestAsGuest("PATCH", `/rooms/${code}`, change);

/** @type {(code: string, player: string) => Promise<Api.Room>} */
export const removeMember = (code, player) =>
  requestAsGuest("DELETE", `/rooms/${code}/members/${player}`);

/** @type {(code: string) => Promise<Blob>} */
export const qrCode = (code) => requestOwn("GET", `/rooms/${code}/qr.svg`, { isFile: true });
