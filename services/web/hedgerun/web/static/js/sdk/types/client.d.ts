import { Feed } from "./feed.js";
import type * as Api from "#schemas";
import type { Listener } from "./feed.js";
import type { Message } from "./socket.js";
export declare class Client {
    #private;
    /** Keep it, to be the same player next time. */
    token: string | undefined;
    /**
     * @param {string} url Such as `https://example.org/games`.
     * @param {{token?: string, patienceMs?: number}} [options] For so long, a request is sent again
     *   while the server is away or busy.
     */
    constructor(url: string, { token, patienceMs }?: {
        token?: string;
        patienceMs?: number;
    });
    /**
     * Any route of the API, with this client's token.
     * @param {string} method @param {string} path Such as `/v1/leaderboard?limit=5`.
     * @param {object} [body] @returns {Promise<any>}
     */
    request(method: string, path: string, body?: object): Promise<any>;
    /** Become a new player.
     * @param {Api.SignUp} [player] @returns {Promise<Api.NewPlayer>} */
    signUp(player?: Api.SignUp): Promise<Api.NewPlayer>;
    /** A game against computers, or on one device.
     * @param {Api.NewGame} setup @returns {Promise<Api.GameView>} */
    createGame(setup: Api.NewGame): Promise<Api.GameView>;
    /** @param {string} id @returns {Promise<Api.GameView>} */
    game(id: string): Promise<Api.GameView>;
    /** Lose a game of two, or give up a seat in a larger one. The player stays for Play again.
     * @param {string} id @param {Api.LeavingRequest} [expected] @returns {Promise<Api.GameView>} */
    resign(id: string, expected?: Api.LeavingRequest): Promise<Api.GameView>;
    /** End a game with no winner, as the host of its room.
     * @param {string} id @returns {Promise<Api.GameView>} */
    endGame(id: string): Promise<Api.GameView>;
    /** Lock an open room, choose how it starts, or allow hints, as its host.
     * @param {string} code @param {Api.RoomChange} change @returns {Promise<Api.RoomView>} */
    changeRoom(code: string, change: Api.RoomChange): Promise<Api.RoomView>;
    /** Offer a draw, or accept the opponent's offer.
     * @param {string} id @returns {Promise<Api.GameView>} */
    offerDraw(id: string): Promise<Api.GameView>;
    /** Decline the opponent's offer, or withdraw this player's own.
     * @param {string} id @returns {Promise<Api.GameView>} */
    declineDraw(id: string): Promise<Api.GameView>;
    /** The position after some moves, with its legal moves, distances and routes.
     * @param {Omit<Api.PositionRequest, "all">} source @returns {Promise<Api.LastPosition>} */
    position(source: Omit<Api.PositionRequest, "all">): Promise<Api.LastPosition>;
    /** Queue, and wait for a seat.
     * @param {Api.QueueRequest["variant"]} [variant]
     * @param {Omit<Api.QueueRequest, "variant">} [options]
     * @returns {Promise<string>} The game's id. */
    quickMatch(variant?: Api.QueueRequest["variant"], options?: Omit<Api.QueueRequest, "variant">): Promise<string>;
    /** @returns {Promise<Api.LobbyView>} */
    lobby(): Promise<Api.LobbyView>;
    /** Hear of the lobby now and at each change.
     * @param {(lobby: Api.LobbyView) => void} onLobby @param {AbortSignal} signal Ends it.
     * @returns {Promise<void>} Fails with a `Refusal` if the token is refused. */
    watchLobby(onLobby: (lobby: Api.LobbyView) => void, signal: AbortSignal): Promise<void>;
    /** Offer a game to the player `to`, or to anyone with its `url`, or with `listed` to all.
     * @param {Api.NewChallenge} offer @returns {Promise<Api.ChallengeView>} */
    challenge(offer: Api.NewChallenge): Promise<Api.ChallengeView>;
    /** @returns {Promise<Api.OpenChallenges>} */
    challenges(): Promise<Api.OpenChallenges>;
    /** @param {string} id @returns {Promise<Api.ChallengeView>} */
    readChallenge(id: string): Promise<Api.ChallengeView>;
    /** @param {string} id @returns {Promise<Api.ChallengeView>} */
    accept(id: string): Promise<Api.ChallengeView>;
    /** @param {string} id @returns {Promise<Api.ChallengeView>} */
    decline(id: string): Promise<Api.ChallengeView>;
    /** @param {string} id @returns {Promise<Api.ChallengeView>} */
    cancel(id: string): Promise<Api.ChallengeView>;
    /** Stay online, which lets others accept, until your challenge closes.
     * @param {string} id @returns {Promise<Api.ChallengeView>} With a `game` if it was accepted. */
    answerTo(id: string): Promise<Api.ChallengeView>;
    /** Whom you follow, have blocked, or have played lately.
     * @param {"follows" | "blocks" | "opponents"} list @returns {Promise<Api.PublicProfile[]>} */
    people(list: "follows" | "blocks" | "opponents"): Promise<Api.PublicProfile[]>;
    /** Your score against a player, and whether you follow or have blocked them.
     * @param {string} player @returns {Promise<Api.Relation>} */
    relation(player: string): Promise<Api.Relation>;
    /** @param {string} player */
    followPlayer(player: string): Promise<void>;
    /** @param {string} player */
    unfollowPlayer(player: string): Promise<void>;
    /** @param {string} player */
    block(player: string): Promise<void>;
    /** @param {string} player */
    unblock(player: string): Promise<void>;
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
