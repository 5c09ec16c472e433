export declare const PASSING_FAULTS: string[];
/** A refusal whose message can be shown to the player as it is. To word it in another language,
 * use its `code`, `cause` and `values`. */
export declare class Refusal extends Error {
    code: string;
    values: Record<string, string | number>;
    retryAfterMs: number;
    /** @param {{code: string, detail: string, cause?: string | null,
     *   values?: Record<string, string | number> | null}} problem */
    constructor({ code, detail, cause, values }: {
        code: string;
        detail: string;
        cause?: string | null;
        values?: Record<string, string | number> | null;
    }, retryAfterMs?: number);
}
/** Whether the same request may succeed in a moment.
 * @param {unknown} error @returns {error is Refusal} */
export declare const isPassing: (error: unknown) => error is Refusal;
/** Whether the server answers, and not a gateway in its place.
 * @param {string} url @param {AbortSignal} signal */
export declare const isServerUp: (url: string, signal: AbortSignal) => Promise<boolean>;
export type Options = {
    body?: object;
    token?: string;
    isFile?: boolean;
    key?: string;
};
/** @typedef {{body?: object, token?: string, isFile?: boolean, key?: string}} Options */
/** A new `Idempotency-Key`, if the request makes something. With it, a repeat is safe.
 * @param {string} method @param {string} path After `/v1`. */
export declare function keyFor(method: string, path: string): string | undefined;
/**
 * @param {string} url The server's.
 * @param {string} method
 * @param {string} path After `/v1`.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export declare function request(url: string, method: string, path: string, { body, token, isFile, key }?: Options): Promise<any>;
