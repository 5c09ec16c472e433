// A list that changes by itself, in which nothing moves: each item keeps its place.

// Long enough for a finger that was on its way to an item to land on nothing, and not on the next.
const EMPTY_FOR_MS = 1_500;

/** @template {{id: string}} Item */
export class Places {
  /** @type {{id: string | null, isResting: boolean}[]} */
  #places = [];
  #onFree;

  /** @param {number} count @param {() => void} onFree A place can be filled again. */
  constructor(count, onFree) {
    this.#onFree = onFree;
    this.add(count);
  }

  /** @param {number} count */
  add(count) {
    this.#places.push(...Array.from({ length: count }, () => ({ id: null, isResting: false })));
  }

  /** @param {Item[]} items Those that come first get the free places.
   * @returns {(Item | undefined)[]} What each place holds. */
  fill(items) {
    const unplaced = items.filter(({ id }) => this.#places.every((place) => place.id !== id));
    return this.#places.map((place) => {
      if (place.id === null && !place.isResting) place.id = unplaced.shift()?.id ?? null;
      const item = items.find(({ id }) => id === place.id);
      if (!item && place.id !== null) {
        Object.assign(place, { id: null, isResting: true });
        setTimeout(() => {
          place.isResting = false;
          this.#onFree();
        }, EMPTY_FOR_MS);
      }
      return item;
    });
  }
}
