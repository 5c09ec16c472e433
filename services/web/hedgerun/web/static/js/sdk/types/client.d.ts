import { Feed } from "./feed.js";
import { MeetingCalls } from "./meeting-calls.js";
import { Puzzles } from "./puzzles.js";
import { Tournaments } from "./tournaments.js";
import type * as Api from "#schemas";
import type { Listener } from "./feed.js";
import type { Message } from "./socket.js";
/** @import * as Api from "#schemas" */
/** @import { Listener } from "./feed.js" */
/** @import { Message } from "./socket.js" */
/** The calls that are one request each are in the classes that it extends. */
export declare class Client extends MeetingCalls {
    #private;
    puzzles: Puzzles;
    tournaments: Tournaments;
    /**
     * @param {string} url Such as `https://example.org/games`.
     * @param {{token?: string, patienceMs?: number}} [options] For so long, a request is sent again
     *   while the server is away or busy.
     */
    constructor(url: string, { token, patienceMs }?: {
        token?: string;
        patienceMs?: number;
    });
    /** Queue, and wait for a seat.
     * @param {Api.QueueRequest["variant"]} [variant]
     * @param {Omit<Api.QueueRequest, "variant">} [options]
     * @returns {Promise<string>} The game's id. */
    quickMatch(variant?: Api.QueueRequest["variant"], options?: Omit<Api.QueueRequest, "variant">): Promise<string>;
    /** Hear of the lobby now and at each change.
     * @param {(lobby: Api.LobbyView) => void} onLobby @param {AbortSignal} signal Ends it.
     * @returns {Promise<void>} Fails with a `Refusal` if the token is refused. */
    watchLobby(onLobby: (lobby: Api.LobbyView) => void, signal: AbortSignal): Promise<void>;
    /** Stay online, which lets others accept, until your challenge closes.
     * @param {string} id @returns {Promise<Api.ChallengeView>} With a `game` if it was accepted. */
    answerTo(id: string): Promise<Api.ChallengeView>;
    /** Watch a game, and play any seats that this player has in it.
     * @param {string} id @param {Listener} [listener] */
    follow(id: string, listener?: Listener): Promise<Feed>;
    /**
     * Hear what is sent to this player outside a game, such as `matched`, `challenge` and `room`.
     * @param {(message: Message) => void} onMessage @param {AbortSignal} signal Ends it.
     * @returns {Promise<void>} Fails with a `Refusal` if the token is refused.
     */
    listen(onMessage: (message: Message) => void, signal: AbortSignal): Promise<void>;
}
