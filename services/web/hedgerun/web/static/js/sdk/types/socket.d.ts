import type { ServerMessage } from "#schemas";
export type Message = ServerMessage;
/** @import { ServerMessage } from "#schemas" */
/** @typedef {ServerMessage} Message */
export declare const PHRASE_ID = "phrase";
export type Access = {
    url: string;
    /**
     * Asked at each attempt.
     */
    token: () => string | undefined;
    /**
     * Without it, a refused
     * token ends the socket, and the listener gets the error.
     */
    replaceToken?: (refused: string, cause?: string) => unknown;
};
export type Listener = {
    /**
     * Each connection begins with a `welcome`:
     * the moment to ask again for whatever was missed.
     */
    onMessage: (message: Message) => void;
    onLost?: (lost: boolean) => void;
};
/**
 * Which server to reach, and as whom.
 * @typedef {object} Access
 * @property {string} url
 * @property {() => string | undefined} token Asked at each attempt.
 * @property {(refused: string, cause?: string) => unknown} [replaceToken] Without it, a refused
 *   token ends the socket, and the listener gets the error.
 */
/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage Each connection begins with a `welcome`:
 *   the moment to ask again for whatever was missed.
 * @property {(lost: boolean) => void} [onLost]
 */
export declare class Socket {
    #private;
    /** @param {Access} access @param {AbortSignal} signal Closes the socket for good.
     * @param {Listener} listener */
    constructor(access: Access, signal: AbortSignal, listener: Listener);
    /** Send a message, or drop it while there is no connection.
     * @param {object} message */
    send(message: object): void;
}
