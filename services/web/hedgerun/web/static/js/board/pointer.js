// Aiming with a mouse or a finger. A press that could mean two things only shows a move.

import { isWall } from "../sdk/state.js";
import { pointOn } from "./view.js";

/** @import { Aim } from "./aim.js" */
/** @import { Point, Shape } from "./layout.js" */

// In squares, from the middle of a groove. On a phone, a square is 22 to 36 pixels wide.
const GROOVE = 0.1;
const NEAR_GROOVE = 0.25;
const CLEAR_OF_GROOVE = 0.3; // a finger that lands 4 pixels beside a groove is still short of this
const ABOUT_AS_NEAR = 0.15; // two grooves whose distances differ by less
const ON_A_MARK = 0.36; // from the middle of a marked wall: its number, and a little more

/**
 * @param {Aim} aim @param {PointerEvent} event One that the board's container received.
 * @param {string[]} marks The moves that are numbered on the board.
 */
export function aimByPointer(aim, event, marks) {
  const board = /** @type {Element} */ (event.currentTarget).querySelector("svg");
  if (!board || !event.isPrimary) return;
  const point = pointOn(board, event);
  const follow = event.pointerType === "mouse" ? followMouse : followFinger;
  if (follow(aim, event, point, markedWallAt(aim, point, marks))) aim.confirm();
}

/** A wall's number lies on a crossing, which alone would not say which way the wall lies.
 * @param {Aim} aim @param {Point} point @param {string[]} marks */
function markedWallAt(aim, point, marks) {
  return marks.filter(isWall).find((wall) => {
    const { x, y } = aim.layout.spotOf(wall);
    return aim.hasWalls && Math.hypot(point.x - x, point.y - y) < ON_A_MARK;
  });
}

/**
 * A click places a wall only if that wall was on show before it.
 * @param {Aim} aim @param {PointerEvent} event @param {Point} point @param {string} [marked]
 * @returns {boolean} Whether to play the move that is lined up.
 */
function followMouse(aim, { type, button }, point, marked) {
  const isClick = type === "pointerdown" && button === 0;
  if (aim.awaitsConfirming && !aim.wall && !isClick) return false; // on its way to Confirm
  if (type === "pointerleave") {
    if (aim.hovering) aim.set(null);
    return false;
  }
  const shown = aim.move;
  const step = marked ? null : stepAt(aim, point, GROOVE);
  const wantsWall = mayMeanWall(aim, point) && grooveDistance(aim, point) < NEAR_GROOVE;
  const move = marked ?? step ?? (wantsWall ? wallAt(aim, point) : null);
  aim.set(move, { hovering: !(isClick && step && aim.confirmsSteps) });
  return isClick && aim.isPlayable && (step ? !aim.confirmsSteps : move === shown);
}

/**
 * A tap in the middle of a marked square steps there. One nearer to its rim only shows the step.
 * Any other touch takes up a wall or moves it, and nothing that happens on the board places it.
 * @param {Aim} aim @param {PointerEvent} event @param {Point} point @param {string} [marked]
 * @returns {boolean} Whether to play the move that is lined up.
 */
function followFinger(aim, { type, buttons }, point, marked) {
  const { wall } = aim;
  const sureStep = stepAt(aim, point, aim.hasWalls ? CLEAR_OF_GROOVE : GROOVE);
  if (type === "pointerdown" && marked) {
    aim.set(marked);
  } else if (type === "pointerdown") {
    const step = wall ? null : stepAt(aim, point, GROOVE);
    const wantsWall = wall || (!step && mayMeanWall(aim, point));
    // Like a mouse's, a step that lifting will play goes if the finger does.
    const hovering = Boolean(step && sureStep) && !aim.confirmsSteps;
    aim.set(wantsWall ? wallAt(aim, point) : step, { hovering });
  } else if (wall) {
    const isDrag = type === "pointermove" && buttons > 0; // a pen also moves while it hovers
    if (isDrag) aim.set(aim.layout.moveAt({ ...point, shape: wall.shape }));
  } else if (aim.hovering && type !== "pointermove") {
    if (type === "pointerup" && aim.move === sureStep) return true;
    aim.set(aim.move === stepAt(aim, point, GROOVE) ? aim.move : null);
  }
  return false;
}

/** @param {Aim} aim @param {Point} point */
function grooveDistance({ layout }, point) {
  const { across, down } = layout.distanceToGrooves(point);
  return Math.min(across, down);
}

/** Null on the frame, and within `margin` of it or of a groove.
 * @param {Aim} aim @param {Point} point @param {number} margin */
function squareAt(aim, point, margin) {
  const isOnLawn = [point.x, point.y].every((at) => at > margin && at < aim.layout.size - margin);
  const isClear = isOnLawn && grooveDistance(aim, point) > margin;
  return isClear ? aim.layout.moveAt({ ...point, shape: "square" }) : null;
}

/** @param {Aim} aim @param {Point} point @param {number} margin */
const stepAt = (aim, point, margin) =>
  aim.steps.find((step) => step === squareAt(aim, point, margin)) ?? null;

/** People touch their pawn before they move it, and mean nothing by it.
 * @param {Aim} aim @param {Point} point */
const mayMeanWall = (aim, point) => aim.hasWalls && squareAt(aim, point, GROOVE) !== aim.pawn;

/**
 * The wall in the nearest groove. At a crossing, a pixel must not decide: a wall on show keeps
 * its direction, and a new one lies across unless only the other way is legal.
 * @param {Aim} aim @param {Point} point
 */
function wallAt(aim, point) {
  const { across, down } = aim.layout.distanceToGrooves(point);
  /** @param {Shape} shape */
  const lying = (shape) => aim.layout.moveAt({ ...point, shape });
  const isInDoubt = Math.max(across, down) < NEAR_GROOVE || Math.abs(across - down) < ABOUT_AS_NEAR;
  if (!isInDoubt) return lying(across < down ? "across" : "down");
  if (aim.wall) return lying(aim.wall.shape);
  return [lying("across"), lying("down")].find((wall) => aim.allows(wall)) ?? lying("across");
}
