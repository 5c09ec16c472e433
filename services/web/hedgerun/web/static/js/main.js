// Joins the screens to their addresses, and starts the page.

import { unlockSound } from "./browser/sound.js";
import { gameScreen } from "./game/screen.js";
import { lobbyScreen } from "./lobby/screen.js";
import { roomScreen } from "./online/room.js";
import { startRouter } from "./router.js";
import { element } from "./ui/element.js";
import { drawMenu } from "./ui/menu.js";

// The newest thing that the page needs. An older browser must not get as far as taking a seat.
if (!CSS.supports("color", "light-dark(red, red)")) {
  element("screen").textContent = "This browser is too old for Hedgerun. Please update it.";
  throw new Error("The browser lacks light-dark().");
}

for (const gesture of ["click", "pointerup", "keydown"]) addEventListener(gesture, unlockSound);
drawMenu(element("menu"));
startRouter(element("screen"), {
  "/": lobbyScreen,
  "/r/*": roomScreen,
  "/g/*": gameScreen,
  // Playing needs none of these, so the first load leaves them out.
  "/review": async (visit) => (await import("./review/open.js")).openRecordScreen(visit),
  "/review/*": async (visit) => (await import("./review/screen.js")).reviewScreen(visit),
  "/me": async (visit) => (await import("./players/profile.js")).profileScreen(visit),
  "/leaderboard": async (visit) =>
    (await import("./players/leaderboard.js")).leaderboardScreen(visit),
});
