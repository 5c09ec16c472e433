// Aiming with a mouse, which can hover and click, or with a finger, which must confirm a wall.

import { pointOn } from "./view.js";

/** @import { Aim } from "./aim.js" */
/** @import { Point, Shape } from "./layout.js" */

// In squares, from the middle of a groove.
const GROOVE = 0.1;
const NEAR_GROOVE = 0.25;

/** @param {Aim} aim @param {PointerEvent} event One that the board's container received. */
export function aimByPointer(aim, event) {
  const board = /** @type {Element} */ (event.currentTarget).querySelector("svg");
  if (!board || !event.isPrimary) return;
  const point = pointOn(board, event);
  if (event.pointerType === "mouse") followMouse(aim, event, point);
  else followFinger(aim, event, point);
}

/** @param {Aim} aim @param {PointerEvent} event @param {Point} point */
function followMouse(aim, { type, button }, point) {
  if (type === "pointerleave") {
    if (aim.hovering) aim.set(null);
    return;
  }
  const wantsWall = mayMeanWall(aim, point) && grooveDistance(aim, point) < NEAR_GROOVE;
  const move = stepAt(aim, point) ?? (wantsWall ? wallAt(aim, point) : null);
  aim.set(move, { hovering: true });
  if (type === "pointerdown" && button === 0) aim.confirm();
}

/**
 * A tap on a marked square steps there. Any other touch takes up a wall or moves it, and
 * nothing that happens on the board places it.
 * @param {Aim} aim @param {PointerEvent} event @param {Point} point
 */
function followFinger(aim, { type, buttons }, point) {
  const { wall } = aim;
  if (type === "pointerdown" && wall) {
    aim.set(wallAt(aim, point, wall.shape));
  } else if (type === "pointerdown") {
    aim.set(stepAt(aim, point) ?? (mayMeanWall(aim, point) ? wallAt(aim, point) : null));
  } else if (wall) {
    const isDrag = type === "pointermove" && buttons > 0; // a pen also moves while it hovers
    if (isDrag) aim.set(aim.layout.moveAt({ ...point, shape: wall.shape }));
  } else if (type === "pointerup") {
    if (aim.move === stepAt(aim, point)) aim.confirm();
    else aim.set(null);
  }
}

/** @param {Aim} aim @param {Point} point */
function grooveDistance({ layout }, point) {
  const { across, down } = layout.distanceToGrooves(point);
  return Math.min(across, down);
}

/** Null in a groove.
 * @param {Aim} aim @param {Point} point */
function squareAt(aim, point) {
  const isInGroove = grooveDistance(aim, point) <= GROOVE;
  return isInGroove ? null : aim.layout.moveAt({ ...point, shape: "square" });
}

/** @param {Aim} aim @param {Point} point */
const stepAt = (aim, point) => aim.steps.find((step) => step === squareAt(aim, point));

/** People touch their pawn before they move it, and mean nothing by it.
 * @param {Aim} aim @param {Point} point */
const mayMeanWall = (aim, point) => aim.hasWalls && squareAt(aim, point) !== aim.pawn;

/** The wall in the nearest groove. Where two are about as near, one in hand keeps its direction.
 * @param {Aim} aim @param {Point} point @param {Shape} [inHand] */
function wallAt({ layout }, point, inHand) {
  const { across, down } = layout.distanceToGrooves(point);
  const nearest = across <= down ? "across" : "down";
  const isClear = Math.abs(across - down) > NEAR_GROOVE;
  return layout.moveAt({ ...point, shape: isClear ? nearest : (inHand ?? nearest) });
}
