import { Socket } from "./socket.js";
import type { Access, Listener } from "./socket.js";
export declare const LOBBY = "lobby";
export type Member = {
    topic?: string;
    listener: Listener;
    isWelcomed: boolean;
};
/** @typedef {{topic?: string, listener: Listener, isWelcomed: boolean}} Member */
export declare class SharedSockets {
    #private;
    /** @param {Access} access */
    constructor(access: Access);
    /**
     * What `new Socket` gives, on a connection that others use too. A socket has one watch of each
     * game, so a second feed of the same game gets another socket, as does the 101st game.
     * @param {string | undefined} topic A game's id, or `LOBBY`.
     * @param {AbortSignal} signal @param {Listener} listener @returns {Pick<Socket, "send">}
     */
    open(topic: string | undefined, signal: AbortSignal, listener: Listener): Pick<Socket, "send">;
}
