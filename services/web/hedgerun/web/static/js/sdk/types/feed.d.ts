import { Clock } from "./clock.js";
import { Refusal } from "./http.js";
import { Socket } from "./socket.js";
import type { GameView, Prompt, Said } from "#schemas";
import type { Access, Message } from "./socket.js";
import type { Game, Happening } from "./state.js";
export type Listener = {
    /**
     * Anything that the feed holds has changed.
     */
    onChange?: () => void;
    /**
     * Once for each, in order.
     */
    onHappening?: (event: Happening) => void;
    /**
     * Each message, before it takes effect.
     */
    onMessage?: (message: Message) => void;
    /**
     * A seat has said a set phrase.
     */
    onPhrase?: (said: Said) => void;
    /**
     * One of this player's was refused.
     */
    onPhraseRefused?: (refusal: Refusal) => void;
    /**
     * The game cannot be watched any more.
     */
    onFailure?: (refusal: Refusal) => void;
    /**
     * False if the caller has the rules, which saves the server work.
     * Then `prompt` stays null, and `turns` gives nothing.
     */
    prompts?: boolean;
    /**
     * Closes the feed.
     */
    signal?: AbortSignal;
};
export type Connect = (...args: ConstructorParameters<typeof Socket>) => Pick<Socket, "send">;
export declare class Feed {
    #private;
    clock: Clock;
    /** @type {Game} */
    game: Game;
    /** @type {string | null} Null for a spectator with no token. */
    player: string | null;
    /** @type {Happening[]} Since the feed began, or since its last snapshot. */
    log: Happening[];
    /** @type {{id: string, ply: number, move: string} | null} Sent, and not yet answered. */
    pending: {
        id: string;
        ply: number;
        move: string;
    } | null;
    isCutOff: boolean;
    /** @param {Access} access @param {GameView} game @param {Listener} listener
     * @param {Connect} connect */
    constructor(access: Access, game: GameView, listener: Listener, connect?: Connect);
    /** What the player may do, when it is their move and they have not yet made it. */
    get prompt(): Prompt | null;
    /**
     * Send a move, again after each lost connection, until its ply has been played.
     * @param {string} move
     * @param {number} [ply] The ply that it is meant for. A move for one that is past does nothing.
     * @returns {Promise<void>} Fails with a `Refusal` if the server refuses the move, or if the feed
     *   closes first.
     */
    play(move: string, ply?: number): Promise<void>;
    /** Say a set phrase. It is sent once, and not at all while there is no connection.
     * @param {Said["phrase"]} phrase */
    say(phrase: Said["phrase"]): void;
    /** The prompt of each of the player's turns. When the game or the loop ends, the feed closes.
     * @returns {AsyncGenerator<Prompt, void>} */
    turns(): AsyncGenerator<Prompt, void>;
    /** Ask for the events missed, then the clocks, the presence and any prompt. For after a sleep. */
    refresh(): void;
    /** Stop watching. The player then counts as away, and gets the pushes of a daily game. */
    pause(): void;
    /** Watch again, from the first event that was missed. */
    resume(): void;
    /** Fill in the log from before the feed began. */
    recallHistory(): Promise<void>;
    close(): void;
}
