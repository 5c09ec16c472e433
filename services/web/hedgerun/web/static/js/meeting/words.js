// A challenge in words.

import { t } from "../language/words.js";
import { ratingFigure } from "../players/ratings.js";
import { describeClocks } from "../ui/clock-choice.js";
import { familyOf, nameOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Challenge, Challenger } from "../server/types.js" */

/** @param {Omit<Challenger, "program"> & {program?: boolean}} player */
export const ratedName = (player) => [
  nameOf(player),
  player.rating ? html` <span class="rating">${ratingFigure(player.rating)}</span>` : nothing,
  player.program ? html` <span class="tag">${t("program")}</span>` : nothing,
];

/** "Blitz · rated"
 * @param {Challenge} challenge */
export function stakesOf({ speed, rated, rematch_of }) {
  const kind = rematch_of ? t("rematch") : t(speed ? `speed-${speed}` : "no-clock");
  return `${kind} · ${t(rated ? "fact-rated" : "fact-not-rated")}`;
}

/** "WallRush · 15 seconds a move"
 * @param {Challenge} challenge */
export function termsOf(challenge) {
  const { variant, turn_seconds } = challenge;
  const family = familyOf({ id: variant });
  return turn_seconds ? `${family} · ${describeClocks(challenge)}` : family;
}

/** @param {Pick<Challenge, "listed" | "rated">} challenge */
export function publicity({ listed, rated }) {
  if (listed) return t("game-is-listed");
  return rated ? t("game-is-rated") : "";
}
