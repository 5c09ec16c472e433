// Joins the screens to their addresses, and starts the page.

import { guardPresses } from "./browser/presses.js";
import { unlockSound } from "./browser/sound.js";
import { lobbyScreen } from "./lobby/screen.js";
import { joinScreen } from "./online/join.js";
import { followCalls } from "./online/own-room.js";
import { startRouter } from "./router.js";
import { guestEvents, watchGuest } from "./server/guest.js";
import { element, loadStyles } from "./ui/element.js";
import { drawMenu } from "./ui/menu.js";
import { dropRefusal } from "./ui/notices.js";
import { followNotice } from "./ui/operator-notice.js";

/** @import { Screen } from "./router.js" */

// The newest thing that the page needs. An older browser must not get as far as taking a seat.
if (!CSS.supports("color", "light-dark(red, red)")) {
  element("screen").textContent = "This browser is too old for Hedgerun. Please update it.";
  throw new Error("The browser lacks light-dark().");
}

guardPresses();
for (const gesture of ["click", "pointerup", "keydown"]) addEventListener(gesture, unlockSound);
drawMenu(element("menu"));

/** @param {string[]} styles @returns {(load: () => Promise<Screen>) => Screen} */
const screenWith = (styles) => (load) => async (visit) => {
  const [screen] = await Promise.all([load(), ...styles.map(loadStyles)]);
  await screen(visit);
};
const playerScreen = screenWith(["players"]);
const learningScreen = screenWith(["game", "learning", "gallery"]);
const galleryScreen = screenWith(["players", "gallery"]);
const puzzleScreen = screenWith(["game", "learning", "players", "puzzles"])(
  async () => (await import("./puzzles/screen.js")).puzzleScreen,
);
const tournamentScreen = screenWith(["players", "tournaments"]);

const loadGame = () =>
  Promise.all([import("./game/screen.js"), loadStyles("game"), loadStyles("learning")]);
// The first touch fetches the game's code, so that it is here before a clock starts.
// A failure shows when the screen is needed.
for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(gesture, () => loadGame().catch(() => {}), { once: true });
}

/** @type {Record<string, Screen>} */
const screens = {
  "/": lobbyScreen,
  "/join": joinScreen,
  // The first load leaves out all the rest.
  "/g/*": async (visit) => (await loadGame())[0].gameScreen(visit),
  "/r/*": async (visit) => (await import("./online/room.js")).roomScreen(visit),
  "/c": async (visit) => (await import("./meeting/new-challenge.js")).newChallengeScreen(visit),
  "/c/*": async (visit) => (await import("./meeting/challenge-screen.js")).challengeScreen(visit),
  "/wait": async (visit) => (await import("./meeting/wait-screen.js")).waitScreen(visit),
  "/t": tournamentScreen(async () => (await import("./tournaments/lists.js")).tournamentsScreen),
  "/t/*": tournamentScreen(async () => (await import("./tournaments/screens.js")).screenByAddress),
  "/rules": learningScreen(async () => (await import("./learning/rules.js")).rulesScreen),
  "/review": async (visit) => (await import("./review/open.js")).openRecordScreen(visit),
  "/review/*": async (visit) => (await import("./review/screen.js")).reviewScreen(visit),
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
  banned: async (visit) => (await import("./account/banned.js")).bannedScreen(visit),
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
