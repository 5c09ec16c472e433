// Joins the screens to their addresses, and starts the page.

import { unlockSound } from "./browser/sound.js";
import { gameScreen } from "./game/screen.js";
import { lobbyScreen } from "./lobby/screen.js";
import { roomScreen } from "./online/room.js";
import { leaderboardScreen } from "./players/leaderboard.js";
import { profileScreen } from "./players/profile.js";
import { openRecordScreen } from "./review/open.js";
import { reviewScreen } from "./review/screen.js";
import { startRouter } from "./router.js";
import { element } from "./ui/element.js";
import { drawMenu } from "./ui/menu.js";

addEventListener("click", unlockSound);
drawMenu(element("menu"));
startRouter(element("screen"), {
  "/": lobbyScreen,
  "/r/*": roomScreen,
  "/g/*": gameScreen,
  "/review": openRecordScreen,
  "/review/*": reviewScreen,
  "/me": profileScreen,
  "/leaderboard": leaderboardScreen,
});
