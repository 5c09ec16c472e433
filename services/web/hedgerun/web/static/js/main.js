// Joins the screens to their addresses, and starts the page.

import { address, RELEASE } from "./browser/address.js";
import { guardPresses } from "./browser/presses.js";
import { unlockSound } from "./browser/sound.js";
import { t, withAllWords } from "./language/words.js";
import { lobbyScreen } from "./lobby/screen.js";
import { joinScreen } from "./online/join.js";
import { followCalls } from "./online/own-room.js";
import { startRouter } from "./router.js";
import { variants } from "./server/api.js";
import { guestEvents, watchGuest } from "./server/guest.js";
import { element, loadStyles } from "./ui/element.js";
import { drawMenu } from "./ui/menu.js";
import { dropRefusal } from "./ui/notices.js";
import { followNotice } from "./ui/operator-notice.js";

/** @import { Screen } from "./router.js" */

const INSTALL_AFTER_MS = 1_500; // so that the worker's downloads do not slow the first screen's

// The newest thing that the page needs. An older browser must not get as far as taking a seat.
if (!CSS.supports("color", "light-dark(red, red)")) {
  element("screen").textContent = t("browser-too-old");
  throw new Error("The browser lacks light-dark().");
}

guardPresses();
for (const gesture of ["click", "pointerup", "keydown"]) addEventListener(gesture, unlockSound);
drawMenu(element("menu"));
element("menu").ariaLabel = t("main-menu");
element("operator").ariaLabel = t("operator-notice");
// While this is held, the service worker keeps this release's files. See offline/worker.js.
const lock = `${location.origin}${address("/")} ${RELEASE}`;
navigator.locks?.request(lock, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

/** @param {string[]} styles @returns {(load: () => Promise<Screen>) => Screen} */
const screenWith = (styles) => (load) => async (visit) => {
  const [screen] = await Promise.all([
    withAllWords(load),
    ...["later-screens", ...styles].map(loadStyles),
  ]);
  await screen(visit);
};
const plainScreen = screenWith([]);
const gameScreen = screenWith(["game", "learning"]);
const playerScreen = screenWith(["players"]);
const learningScreen = screenWith(["game", "learning", "gallery"]);
const galleryScreen = screenWith(["players", "gallery"]);
const puzzleScreen = screenWith(["game", "learning", "players", "puzzles"])(
  async () => (await import("./puzzles/screen.js")).puzzleScreen,
);
const tournamentScreen = screenWith(["players", "tournaments"]);

const loadGame = () =>
  Promise.all([
    import("./lobby/start.js"),
    import("./game/screen.js"),
    ...["later-screens", "game", "learning"].map(loadStyles),
  ]);
// The first touch fetches the game's code, so that it is here before a clock starts.
// A failure shows when the screen is needed.
for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(gesture, () => withAllWords(loadGame).catch(() => {}), { once: true });
}

/** @type {Record<string, Screen>} */
const screens = {
  "/": lobbyScreen,
  "/join": joinScreen,
  // The first load leaves out all the rest.
  "/g/*": gameScreen(async () => (await import("./game/screen.js")).gameScreen),
  "/local/*": gameScreen(async () => (await import("./offline/screen.js")).localGameScreen),
  "/r/*": plainScreen(async () => (await import("./online/room.js")).roomScreen),
  "/c": plainScreen(async () => (await import("./meeting/new-challenge.js")).newChallengeScreen),
  "/c/*": plainScreen(async () => (await import("./meeting/challenge-screen.js")).challengeScreen),
  "/wait": plainScreen(async () => (await import("./meeting/wait-screen.js")).waitScreen),
  "/t": tournamentScreen(async () => (await import("./tournaments/lists.js")).tournamentsScreen),
  "/t/*": tournamentScreen(async () => (await import("./tournaments/screens.js")).screenByAddress),
  "/rules": learningScreen(async () => (await import("./learning/rules.js")).rulesScreen),
  "/review": plainScreen(async () => (await import("./review/open.js")).openRecordScreen),
  "/review/*": plainScreen(async () => (await import("./review/screen.js")).reviewScreen),
  "/learn": learningScreen(async () => (await import("./learning/tutorial.js")).tutorialScreen),
  "/strategy": learningScreen(async () => (await import("./learning/strategy.js")).strategyScreen),
  "/strategy/*": learningScreen(async () => (await import("./learning/strategy.js")).tipScreen),
  "/puzzles": puzzleScreen,
  "/puzzles/*": puzzleScreen,
  "/live": galleryScreen(async () => (await import("./lobby/watch.js")).watchScreen),
  "/me": playerScreen(async () => (await import("./players/profile.js")).profileScreen),
  "/p/*": playerScreen(
    async () => (await import("./players/public-profile.js")).publicProfileScreen,
  ),
  "/leaderboard": playerScreen(
    async () => (await import("./players/leaderboard.js")).leaderboardScreen,
  ),
  "/link": playerScreen(async () => (await import("./account/link.js")).linkScreen),
};
const router = startRouter(element("screen"), screens, () => {
  dropRefusal();
  followCalls();
});

/** What stands in for any screen once the server refuses this browser's player.
 * @type {Record<string, Screen>} */
const refusalScreens = {
  signedout: playerScreen(async () => (await import("./account/signed-out.js")).signedOutScreen),
  banned: plainScreen(async () => (await import("./account/banned.js")).bannedScreen),
};
/** @type {AbortSignal | undefined} */
let signedOutVisit;
const showsSignedOut = () => signedOutVisit?.aborted === false;

for (const [refusal, screen] of Object.entries(refusalScreens)) {
  guestEvents.addEventListener(refusal, () => {
    if (showsSignedOut()) return;
    router.show((visit) => {
      signedOutVisit = visit.signal;
      return screen(visit);
    });
  });
}
followNotice();
guestEvents.addEventListener("switched", router.showAddress);
guestEvents.addEventListener("renewed", () => showsSignedOut() && router.showAddress());
watchGuest();

/** Keep what the page needs to open with no network. */
async function prepareForOffline() {
  const [{ install }] = await Promise.all([import("./offline/install.js"), variants()]);
  install();
}
if ("serviceWorker" in navigator) {
  // The next visit makes up for a failure.
  setTimeout(() => prepareForOffline().catch(() => {}), INSTALL_AFTER_MS);
}
