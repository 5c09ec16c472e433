// The screen around a lesson or a position to try.

import { pawnBadge } from "../board/pieces.js";
import { html } from "../vendor/lit-html.js";

/** @import { Colour } from "../server/types.js" */

/**
 * @param {object} exercise
 * @param {string} exercise.title
 * @param {Colour} exercise.colour The learner's.
 * @param {unknown} exercise.task
 * @param {unknown} exercise.board
 * @param {unknown} exercise.controls
 * @param {unknown} exercise.side
 */
export const exerciseView = ({ title, colour, task, board, controls, side }) => html`
  <div class="table exercise">
    <div class="status lit ${colour}">${pawnBadge(colour)}<h1>${title}</h1></div>
    <p class="task">${task}</p>
    ${board}
    <div class="controls">${controls}</div>
    <div class="side stack">${side}</div>
  </div>`;
