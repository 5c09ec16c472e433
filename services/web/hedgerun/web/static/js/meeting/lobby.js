// Who is online, and the games that anyone can join. It keeps one height, whatever it lists.

import { address } from "../browser/address.js";
import { rich, t, withAllWords } from "../language/words.js";
import { isIn } from "../online/own-room.js";
import { people } from "../people/api.js";
import { findServer, nowAndOnReturn } from "../server/reach.js";
import { watchLobby } from "../server/socket.js";
import { lobbyRow } from "../tournaments/summary.js";
import { describeClocks } from "../ui/clock-choice.js";
import { describeVariant, nameOf, variantById } from "../ui/names.js";
import { action, ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { incoming, isFromYou, isKnown, isToYou, onChallenge, outgoing } from "./own-challenges.js";
import { awaitedVariant } from "./own-wait.js";
import { Places } from "./places.js";
import { ratedName, stakesOf, termsOf } from "./words.js";

/** @import { Visit } from "../router.js" */
/** @import { Challenge, Lobby, Room, Variant } from "../server/types.js" */

/** @typedef {{id: string, path?: string, who: unknown, lines: string[], control: unknown}} Row */

const HAS_OWN_COLUMN = "(width >= 1100px) and (height >= 560px)"; // as in lobby.css

/** The first load leaves out what the buttons do.
 * @param {(answers: typeof import("./answers.js")) => Promise<void>} act */
const answer = (act) => action(async () => act(await withAllWords(() => import("./answers.js"))))();

/** @param {Visit} visit @param {Variant[]} variants @param {() => void} draw */
export function lobbyCard(visit, variants, draw) {
  /** @type {Lobby | null} */
  let lobby = null;
  let isCutOff = false;
  const isTall = matchMedia(HAS_OWN_COLUMN).matches;
  /** @type {Places<Row>} */
  const places = new Places(isTall ? 7 : 3, draw);
  let mostPrograms = isTall ? 4 : 2; // they stay for hours, so some places are kept for people

  const join = (/** @type {Room} */ room) => answer(({ joinRoom }) => joinRoom(visit, room));

  watchLobby(visit.signal, {
    onLobby(latest) {
      lobby = latest;
      draw();
    },
    onLost(lost) {
      if (lost === isCutOff) return; // also the last player's socket, which closes at once
      isCutOff = lost;
      if (lost) findServer();
      draw();
    },
  });
  // A socket takes longer, above all just after another screen's own.
  api.lobby().then((first) => {
    lobby ??= first;
    draw();
  }, ignoreRefusal);
  onChallenge(draw, visit.signal);

  /** Null until the player's blocks have come, so that no blocked name is shown meanwhile.
   * @type {Set<string | null> | null} */
  let blocked = null;
  nowAndOnReturn(visit.signal, async () => {
    const players = (await people("blocks").catch(ignoreRefusal)) ?? [];
    blocked = new Set(players.map(({ id }) => id));
    draw();
  });
  const isWelcome = (/** @type {string | null} */ player) => blocked && !blocked.has(player);

  function allRows() {
    const listed = lobby?.challenges.filter((one) => !isKnown(one) && isWelcome(one.from.id)) ?? [];
    return [
      ...[...incoming(), ...outgoing(), ...listed].map(challengeRow),
      ...(lobby?.rooms.filter((room) => isWelcome(room.host)) ?? []).map((room) =>
        roomRow(room, variantById(variants, room.variant), join),
      ),
      ...(lobby?.tournaments.map(lobbyRow) ?? []),
      ...variants.flatMap((variant) => queueRows(variant, lobby?.waiting[variant.id] ?? 0)),
    ];
  }

  /** On a phone the card is under the panel, so a line above the panel tells of it. */
  function summary() {
    const words = lobby
      ? `${t("count-online", { count: lobby.online })} · ${t("count-open-games", { count: allRows().length })}`
      : t("lobby");
    const show = () => document.querySelector(".open-games")?.scrollIntoView({ block: "center" });
    return html`<button class="plain to-lobby" @click=${show}>${words} ↓</button>`;
  }

  function view() {
    const programs = lobby?.programs.filter(({ id }) => isWelcome(id)) ?? [];
    const rows = [...allRows(), ...programs.slice(0, mostPrograms).map(programRow)];
    const shown = places.fill(rows);
    const unplaced = shown.every(Boolean) ? rows.length - shown.length : 0;
    const more = unplaced + programs.slice(mostPrograms).length;
    function showMore() {
      mostPrograms = Infinity;
      places.add(more);
      draw();
    }
    return html`
      <section class="open-games card" aria-labelledby="open-games">
        <div class="heading">
          <h2 id="open-games">${t("lobby")}</h2>
          <p class="quiet small">${isCutOff ? t("reconnecting") : lobby ? countsOf(lobby) : ""}</p>
        </div>
        <div class="places">
          <ul>${shown.map(rowView)}</ul>
          ${lobby && !rows.length ? html`<p class="quiet">${t("no-open-games-just-now")}<br>${t("lobby-post-one")}</p>` : nothing}
        </div>
        <div class="heading">
          <a class="button" href=${address("/c")}>${t("make-a-challenge")}</a>
          ${more ? html`<button class="plain" @click=${showMore}>${t("count-more", { count: more })}</button>` : nothing}
        </div>
        <p class="quiet small">${t("lobby-names-public")}</p>
      </section>`;
  }

  return { summary, view };
}

/** @param {Lobby} lobby */
function countsOf({ online, waiting }) {
  const queued = Object.values(waiting).reduce((sum, count) => sum + count, 0);
  return `${t("count-online", { count: online })} · ${t("count-waiting", { count: queued })}`;
}

/** @param {Row | undefined} row */
function rowView(row) {
  if (!row) return html`<li aria-hidden="true"></li>`;
  const words = html`<b>${row.who}</b>${row.lines.map((line) => html`<span>${line}</span>`)}`;
  return html`
    <li>
      ${row.path ? html`<a class="about" href=${address(row.path)}>${words}</a>` : html`<p class="about">${words}</p>`}
      ${row.control}
    </li>`;
}

/** @param {Challenge} challenge @returns {Row} */
function challengeRow(challenge) {
  const { id, from, to } = challenge;
  const stakes = `${isToYou(challenge) ? `${t("fact-to-you")} · ` : ""}${stakesOf(challenge)}`;
  const row = { id, path: `/c/${id}`, lines: [stakes, termsOf(challenge)] };
  if (isFromYou(challenge)) {
    const who = to ? rich("waiting-for-name", { name: nameOf(to) }) : t("your-challenge");
    return {
      ...row,
      who,
      control: html`<button @click=${() => answer(({ cancel }) => cancel(challenge))}>${t("cancel")}</button>`,
    };
  }
  const control = html`<button class="primary" @click=${() => answer(({ acceptAndPlay }) => acceptAndPlay(challenge))}>${t("accept")}</button>`;
  return { ...row, who: ratedName(from), control };
}

/** @param {Room} room @param {Variant} variant @param {(room: Room) => void} join @returns {Row} */
function roomRow(room, variant, join) {
  const { code, members } = room;
  const host = members.find(({ player }) => player === room.host);
  const path = `/r/${code}`;
  const clocks = describeClocks(room);
  return {
    id: code,
    path,
    who: host ? rich("room-of", { name: nameOf(host) }) : t("room-named", { code }),
    lines: [
      describeVariant(variant),
      `${t("seated-of-seats", { count: members.length, seats: variant.players })} · ${clocks}`,
    ],
    control: isIn(room)
      ? html`<a class="button" href=${address(path)}>${t("open")}</a>`
      : html`<button class="primary" @click=${() => join(room)}>${t("join")}</button>`,
  };
}

/** @param {Lobby["programs"][number]} program @returns {Row} */
function programRow(program) {
  const { id } = program;
  const control = html`<a class="button" href=${address(`/c?to=${id}`)}>${t("challenge-player")}</a>`;
  return {
    id,
    path: `/p/${id}`,
    who: ratedName(program),
    lines: [t("program"), t("online")],
    control,
  };
}

/** @param {Variant} variant @param {number} waiting @returns {Row[]} */
function queueRows(variant, waiting) {
  if (!waiting || variant.id === awaitedVariant()) return [];
  const link = address(`/?mode=quick&variant=${variant.id}`);
  const control = html`<a class="button primary" href=${link}>${t("join")}</a>`;
  const lines = [describeVariant(variant), t("count-waiting", { count: waiting })];
  return [{ id: variant.id, who: t("mode-quick"), lines, control }];
}
