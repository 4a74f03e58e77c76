// Keeps what the reader has done on a page in `history.state`, so that Back, Forward and a reload find it again.
//
// A jump to an anchor makes another entry in the history, but it belongs to the same *visit*, and
// going between the entries of one visit changes nothing but the scroll. A page cannot update the
// entries that it has left, so such a visit also has a copy in `sessionStorage`, which is the latest.

/**
 * @typedef {object} Keeper Something on the page that has a state.
 * @property {() => unknown} save Gives the state as JSON.
 * @property {(saved: any, isByLink: boolean) => void | Promise<void>} restore Is given nothing on a
 *   first visit. `isByLink` means that the reader has come by a link, and not by Back, Forward or a reload.
 * @property {() => string | undefined} [address] The fragment that the page should have.
 */

class Memory {
  constructor() {
    /** @type {Map<string, Keeper>} By what each is remembered under. They are restored in order. */
    this.keepers = new Map();
    this.visit = history.state?.visit ?? newId();
    /** How many restores are under way. Nothing is saved until they end, as the page is half restored. */
    this.pending = 0;
    this.queue = Promise.resolve();
    /** Whether the reader has followed a link to an anchor. */
    this.hasJumped = false;
  }

  /** @returns {void} */
  start() {
    this.enqueue(() => this.restore(this.recall(), !history.state?.visit));
    keepPlace(this.queue);
    addEventListener("popstate", () => this.enqueue(() => this.arrive()));
    // A click may be on a link that leaves the page, so it is the last chance to save.
    for (const type of ["click", "toggle", "scrollend"]) addEventListener(type, () => this.save(), true);
  }

  /**
   * @param {boolean} [isNewVisit] Leaves the present entry as it was, for Back to return to.
   * @returns {void}
   */
  save(isNewVisit = false) {
    if (this.pending > 0) return;
    if (isNewVisit) this.visit = newId();
    const entry = isNewVisit ? newId() : (history.state?.entry ?? newId());
    const state = { ...history.state, visit: this.visit, entry, kept: this.snapshot() };
    const address = [...this.keepers.values()].map((keeper) => keeper.address?.()).find(Boolean);
    const isSame = JSON.stringify(state) === JSON.stringify(history.state) && (!address || address === location.hash);
    if (this.hasJumped || readStored(this.visit)) writeStored(this.visit, state.kept);
    try {
      if (!isSame) history[isNewVisit ? "pushState" : "replaceState"](state, "", address);
    } catch {
      // Browsers limit how often the history may change. Play goes on.
    }
  }

  /** @returns {Record<string, unknown> | undefined} */
  recall() {
    return readStored(this.visit) ?? history.state?.kept;
  }

  /** @returns {Record<string, unknown>} */
  snapshot() {
    return Object.fromEntries([...this.keepers].map(([key, keeper]) => [key, keeper.save()]));
  }

  /**
   * Runs a restore once the earlier ones have ended, and then saves.
   * @param {() => Promise<void>} job
   * @returns {void}
   */
  enqueue(job) {
    this.pending += 1;
    this.queue = this.queue
      .then(job)
      .catch(reportError)
      .then(() => {
        this.pending -= 1;
        this.save();
      });
  }

  /**
   * Restores the page when the history has moved to another entry.
   * @returns {Promise<void>}
   */
  async arrive() {
    const visit = history.state?.visit;
    if (visit === undefined) {
      // A link has made a new entry. Saving would change its address, so wait until the browser has scrolled.
      await new Promise((resume) => setTimeout(resume));
      this.hasJumped ||= !gameAddress();
      if (!gameAddress()) return;
    }
    if (visit === this.visit) return;
    this.visit = visit ?? newId();
    await this.restore(visit ? this.recall() : this.snapshot(), !visit);
  }

  /**
   * @param {Record<string, unknown> | undefined} kept
   * @param {boolean} isByLink
   * @returns {Promise<void>}
   */
  async restore(kept, isByLink) {
    for (const [key, keeper] of this.keepers) await keeper.restore(kept?.[key], isByLink);
  }
}

/**
 * Names things by their words, so that each keeps its name when an author adds one above it.
 * @param {(Element | null)[]} elements
 * @returns {string[]} A name for each. Those that are alike are numbered.
 */
function namesByContent(elements) {
  /** @type {Map<number, number>} */
  const uses = new Map();
  return elements.map((element) => {
    let hash = 0;
    for (const letter of element?.textContent ?? "") hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    uses.set(hash, (uses.get(hash) ?? 0) + 1);
    return `${hash} ${uses.get(hash)}`;
  });
}

/** @returns {string | undefined} The page's fragment, decoded, unless it is an anchor. */
function gameAddress() {
  const decoded = decodedFragment();
  const isAnchor = [location.hash, decoded].some((hash) => document.getElementById(hash.slice(1)));
  return decoded.includes("=") && !isAnchor ? decoded : undefined;
}

/** @returns {number} */
function newId() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

const memory = new Memory();

// The reader's place on the page. The browser tries to restore it, but may do so before the boards have
// their controls and the networks their size, and then it lands elsewhere.

/** The blocks that a place is measured from, so that a change in the height of others does not matter. */
const LANDMARKS = "main > *, details[open] > *, .map";

/** @typedef {{ landmark: number, top: number }} Place A landmark's index, and how far down the screen it is. */

/** @returns {Place} By the landmark that is nearest to the middle of the screen. */
function presentPlace() {
  const tops = [...document.querySelectorAll(LANDMARKS)].map((each) => each.getClientRects()[0]?.top ?? Infinity);
  const distances = tops.map((top) => Math.abs(top - innerHeight / 2));
  const landmark = distances.indexOf(Math.min(...distances));
  return { landmark, top: tops[landmark] };
}

/**
 * @param {Promise<void>} restored Resolves when every widget has been restored.
 * @returns {Promise<void>}
 */
async function keepPlace(restored) {
  const placeKey = () => `place ${history.state?.entry}`;
  /** @type {Place | undefined} */
  let place = readStored(placeKey());
  addEventListener("pagehide", () => writeStored(placeKey(), history.state?.entry && (place ?? presentPlace())));
  // A place is used only once. The reader may next leave by an anchor, which fires no `pagehide` to update it.
  addEventListener("pageshow", () => writeStored(placeKey(), undefined));
  // Once the reader scrolls, clicks or types, the page must not jump.
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => (place = undefined));

  // The browser makes its own tries at the scroll until the page has loaded, so ours comes after.
  const loaded = document.readyState === "complete" || new Promise((done) => addEventListener("pageshow", done));
  await Promise.all([restored, loaded]);
  const landmark = place && document.querySelectorAll(LANDMARKS)[place.landmark];
  const drift = place && landmark ? landmark.getBoundingClientRect().top - place.top : 0;
  if (Math.abs(drift) >= 1) scrollBy(0, drift);
  place = undefined;
}
