// The best-rated players of each two-player game, at each speed: people, or programs.

import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { variants } from "../server/api.js";
import { currentGuest, findGuest } from "../server/guest.js";
import { choiceField } from "../ui/fields.js";
import { familyOf, levelName, nameOf } from "../ui/names.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { leaderboard } from "./api.js";
import { provisionalNote, ratingFigure, SPEEDS } from "./ratings.js";

/** @import { Visit } from "../router.js" */
/** @import { Leader, Speed, Variant } from "../server/types.js" */

/** @typedef {{variant: Variant, speed: Speed, programs: boolean}} Board */

/** @param {Visit} visit */
export async function leaderboardScreen(visit) {
  const [all] = await Promise.all([variants(), findGuest().catch(ignoreRefusal)]);
  const duels = all.filter(({ players }) => players === 2);
  /** @type {Board} */
  let chosen = visit.memory.chosen ?? { variant: duels[0], speed: "standard", programs: false };

  /** @param {Partial<Board>} change */
  async function show(change) {
    const asked = { ...chosen, ...change };
    chosen = visit.memory.chosen = asked;
    const { players } = await leaderboard(asked.variant.id, asked.speed, asked.programs);
    if (asked === chosen) draw(players);
  }

  /** @param {Leader[]} players */
  function draw(players) {
    const { variant, speed, programs } = chosen;
    /** @param {Partial<Board>} change */
    const choose = (change) => show(change).catch(visit.fail);
    const [path, call] =
      speed === "standard"
        ? [`/?mode=quick&variant=${variant.id}`, t("find-a-match")]
        : ["/c", t("make-a-challenge")];
    visit.draw(
      t("leaderboard"),
      html`
        <section class="card sheet wide">
          <h1>${t("leaderboard")}</h1>
          <p class="quiet">${t("leaderboard-about")}</p>
          ${choiceField({ legend: t("who"), options: [false, true], chosen: programs, label: (programs) => (programs ? t("programs") : t("people")), choose: (programs) => choose({ programs }) })}
          ${choiceField({ legend: t("game"), options: duels, chosen: variant, label: familyOf, choose: (variant) => choose({ variant }) })}
          ${choiceField({ legend: t("speed"), options: SPEEDS, chosen: speed, label: (speed) => t(`speed-${speed}`), choose: (speed) => choose({ speed }) })}
          ${players.length ? tableView(players) : html`<p class="blank">${t("nobody-is-rated-yet")}</p>`}
          ${provisionalNote(players)}
          ${programs ? html`<p class="quiet small">${t("leaderboard-programs")}</p>` : html`<a class="button primary" href=${address(path)}>${call}</a>`}
        </section>`,
    );
  }

  await show({});
}

/** @param {Leader[]} players */
function tableView(players) {
  const you = currentGuest()?.id;
  const rows = players.map(
    (player, index) => html`
      <tr>
        <td><span class="rank">${index + 1}</span></td>
        <th scope="row">
          ${player.level ? levelName(player.level) : html`<a href=${address(`/p/${player.id}`)}>${nameOf(player)}</a>`}
          ${player.id === you ? html`<span class="tag">${t("you")}</span>` : nothing}
          ${player.level ? html`<span class="tag">${t("computer")}</span>` : nothing}
          ${player.program && player.online ? html`<a class="button" href=${address(`/c?to=${player.id}`)}>${t("challenge-player")}</a>` : nothing}
        </th>
        <td><b>${ratingFigure(player)}</b></td>
        <td>${player.level ? "–" : player.games}</td>
      </tr>`,
  );
  return html`
    <table class="leaders">
      <thead><tr><th>${t("rank")}</th><th>${t("player")}</th><th>${t("rating")}</th><th>${t("games")}</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}
