/** A path in which each inserted value is one segment, whatever it holds.
 * @param {TemplateStringsArray} parts @param {string[]} values */
export declare const path: (parts: TemplateStringsArray, ...values: string[]) => string;
/** @param {object} query What is null or undefined is left out. */
export declare function search(query: object): string;
export declare class Requests {
    #private;
    /** @readonly */
    readonly url: string;
    /** Keep it, to be the same player next time. */
    token: string | undefined;
    /** @param {string} url @param {string | undefined} token @param {number} [patienceMs] */
    constructor(url: string, token: string | undefined, patienceMs?: number);
    /**
     * Any route of the API, with this client's token.
     * @param {string} method @param {string} path Such as `/v1/leaderboard?limit=5`.
     * @param {object} [body] @param {string} [idempotencyKey] By default a new one, if it needs one.
     * @returns {Promise<any>}
     */
    request(method: string, path: string, body?: object, idempotencyKey?: string): Promise<any>;
}
