// The ratings of a game's people, in its variant and at its speed.

import { profile } from "../players/api.js";
import { ratingFigure, ratingsAt } from "../players/ratings.js";
import { ignoreRefusal } from "../ui/notices.js";

/** @import { Entrant, Game, Rating } from "../server/types.js" */

/** @param {Game} game @param {() => void} draw Called as they arrive.
 * @returns {(seat: Entrant) => unknown} A seat's figure, if it has one. */
export function seatRatings({ seats, speed, variant, mode }, draw) {
  /** @type {Map<string | null, Rating | undefined>} */
  const ratings = new Map();
  const couldBeRated = seats.length === 2 && mode !== "computer" && mode !== "device";
  for (const { player } of seats) {
    if (!(player && speed && couldBeRated)) continue;
    profile(player).then((found) => {
      ratings.set(player, ratingsAt(found, speed)[variant]);
      draw();
    }, ignoreRefusal);
  }
  return ({ player, rating: change }) => {
    const rating = ratings.get(player);
    if (!change) return rating && ratingFigure(rating);
    return ratingFigure({ rating: change.after, provisional: rating?.provisional ?? true });
  };
}
