// The best-rated players of each two-player game, at each speed: people, or programs.

import { address } from "../browser/address.js";
import { variants } from "../server/api.js";
import { currentGuest, findGuest } from "../server/guest.js";
import { choiceField } from "../ui/fields.js";
import { capitalised, familyOf, nameOf } from "../ui/names.js";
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
        ? [`/?mode=quick&variant=${variant.id}`, "Find a match"]
        : ["/c", "Make a challenge"];
    visit.draw(
      "Leaderboard",
      html`
        <section class="card sheet wide">
          <h1>Leaderboard</h1>
          <p class="quiet">Each speed has its own ratings. A quick match between two people counts as standard.</p>
          ${choiceField({ legend: "Who", options: [false, true], chosen: programs, label: (programs) => (programs ? "Programs" : "People"), choose: (programs) => choose({ programs }) })}
          ${choiceField({ legend: "Game", options: duels, chosen: variant, label: familyOf, choose: (variant) => choose({ variant }) })}
          ${choiceField({ legend: "Speed", options: SPEEDS, chosen: speed, label: capitalised, choose: (speed) => choose({ speed }) })}
          ${players.length ? tableView(players) : html`<p class="blank">Nobody is rated yet.</p>`}
          ${provisionalNote(players)}
          ${programs ? html`<p class="quiet small">The computers’ ratings are fixed. You can challenge a program while it is online.</p>` : html`<a class="button primary" href=${address(path)}>${call}</a>`}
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
          ${player.level ? nameOf(player) : html`<a href=${address(`/p/${player.id}`)}>${nameOf(player)}</a>`}
          ${player.id === you ? html`<span class="tag">You</span>` : nothing}
          ${player.level ? html`<span class="tag">Computer</span>` : nothing}
          ${player.program && player.online ? html`<a class="button" href=${address(`/c?to=${player.id}`)}>Challenge</a>` : nothing}
        </th>
        <td><b>${ratingFigure(player)}</b></td>
        <td>${player.level ? "–" : player.games}</td>
      </tr>`,
  );
  return html`
    <table class="leaders">
      <thead><tr><th>Rank</th><th>Player</th><th>Rating</th><th>Games</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}
