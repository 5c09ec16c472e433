// The one guard against presses that nobody meant. A press counts only if its target was there,
// and uncovered, before the gesture began. So the second half of a double tap does nothing.
//
// A control that people press many times in a row has `data-repeats`. It takes each press for as
// long as that attribute keeps its value.

const CONTROLS = "a, button, input, label, select, summary, textarea, [data-repeats]";
const TEXT_FIELDS = "input:not([type=radio], [type=checkbox]), textarea";

/** How soon and how near a press must be, to belong to the gesture of the one before it. */
const DOUBLE_TAP = { ms: 600, px: 40 };
// The next square may be 22 pixels away. The time is the slowest double click that Windows allows.
const DOUBLE_TAP_ON_A_BOARD = { ms: 900, px: 14 };
const SLACK_PX = 10; // a browser gives a tap that just misses a control to that control

/** A press, with the page as it was at that moment. */
class Gesture {
  /** @param {PointerEvent} first */
  constructor(first) {
    this.first = first;
    this.pressed = controlAt(first);
    this.span = this.pressed?.querySelector(".board") ? DOUBLE_TAP_ON_A_BOARD : DOUBLE_TAP;
    this.repeats = this.pressed?.dataset.repeats;
    const uncovered = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    this.places = new Map(
      [...uncovered.querySelectorAll(CONTROLS)].map((one) => [one, one.getBoundingClientRect()]),
    );
  }

  /** @param {PointerEvent} press */
  includes({ timeStamp, clientX, clientY }) {
    const { first, span } = this;
    const distance = Math.hypot(clientX - first.clientX, clientY - first.clientY);
    return timeStamp - first.timeStamp < span.ms && distance < span.px;
  }

  /** @param {MouseEvent} event */
  hadTargetOf(event) {
    const control = controlAt(event);
    if (!control) return true;
    const box = this.places.get(control);
    if (!box) return false;
    const { clientX: x, clientY: y } = event;
    return Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < SLACK_PX;
  }

  /** @param {PointerEvent} press A later one. */
  allows(press) {
    const { pressed, repeats } = this;
    if (!pressed || controlAt(press) !== pressed) return this.hadTargetOf(press);
    if (/** @type {Element} */ (press.target).matches(TEXT_FIELDS)) return true;
    return repeats !== undefined && repeats === pressed.dataset.repeats;
  }
}

/** @param {Event} event @returns {HTMLElement | null} */
function controlAt({ target }) {
  return target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses() {
  /** @type {Gesture | null} */
  let gesture = null;
  /** @type {boolean | null} Whether the press that is under way counts. Null between presses. */
  let counts = null;

  /** @type {<K extends keyof WindowEventMap>(type: K, see: (event: WindowEventMap[K]) => void) => void} */
  const before = (type, see) => addEventListener(type, see, { capture: true });

  before("pointerdown", (event) => {
    // Two fingers zoom, or rest on the screen. The first one's press is void too.
    counts = event.isPrimary && (!gesture?.includes(event) || gesture.allows(event));
    if (counts) gesture = new Gesture(event);
    else drop(event);
  });
  for (const type of /** @type {const} */ (["mousedown", "pointerup"])) {
    before(type, (event) => counts === false && drop(event));
  }
  before("pointermove", (event) => counts === false && event.buttons && drop(event));
  before("click", (event) => {
    if (counts === null || event.detail === 0) return; // from a key or a screen reader
    // A click goes to whatever is under the finger when it lifts.
    const isMeant =
      counts && (controlAt(event) === gesture?.pressed || gesture?.hadTargetOf(event));
    counts = null;
    if (!isMeant) drop(event);
  });
  // A held key would press whatever gets the focus next.
  before("keydown", (event) => {
    const presses = event.key === "Enter" || event.key === " ";
    const target = /** @type {Element} */ (event.target);
    if (event.repeat && presses && !target.matches(`${TEXT_FIELDS}, button[data-repeats]`))
      drop(event);
  });
}
