// The JavaScript SDK's public names. The page of Hedgerun is built on the same modules.

export { AdminClient } from "./admin.js";
export { Client } from "./client.js";
export { Refusal } from "./http.js";

/** @typedef {import("./feed.js").Feed} Feed */
/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Happening} Happening */
/** @typedef {import("./socket.js").Message} Message */
