// The open world: its status and definitions, and the way every view reads and writes it.

import { call, mayWrite, onToken, READ_ONLY } from './access.js';
import { ApiError, worldPath } from './api.js';
import { stringify } from './json.js';
import { poll } from './poll.js';
import { adjust, go, hereHref, onRoute, route } from './route.js';
import { attempt } from './ui/toast.js';

const LIVE_MS = 100;
const IDLE_MS = 1000;
const DEFINITIONS_MS = 2000;
const ASSEMBLAGES_MS = 15_000;

/**
 * Announces 'status' after each answer about the world and when `frozen` may have changed, 'counts' after each answer
 * about its components, and 'components' when their definitions have changed.
 */
export class Session extends EventTarget {
  /** The answer to GET W, once there is one. */
  status = null;
  /** Why the last GET W failed, or null. */
  error = null;
  /** The components by name, once they are known. */
  components = null;
  /** Whether the tab's token may only look. */
  readOnly = false;

  #signal;
  #pausing = null;
  #writes = 0;
  #shape = '';
  #assemblages = null;
  #assemblagesDue = 0;

  constructor(name, signal) {
    super();
    this.name = name;
    this.#signal = signal;
    onRoute(signal, () => this.#announce('status'));
    onToken(signal, async () => {
      this.readOnly = !(await mayWrite());
      this.#announce('status');
    });
    addEventListener('viewtick', ({ detail }) => this.viewTick(detail, (params) => go(hereHref(params))), { signal });
    this.watch(signal, {
      routed: false,
      load: () => this.read([], {}, { exact: false }),
      show: (status) => this.#setStatus(status, null),
      fail: (error) => this.#setStatus(this.status, error),
    });
    this.watch(signal, {
      routed: false,
      every: DEFINITIONS_MS,
      load: () => this.read(['components']),
      show: ({ items }) => this.#setComponents(items),
    });
  }

  /** The past tick being viewed, or undefined for the present. */
  get at() {
    return route.params.at;
  }

  /** Why entities cannot be changed now, or null. */
  get frozen() {
    if (this.readOnly) return READ_ONLY;
    return this.at === undefined ? null : 'The past is read-only. Go back to live to change anything.';
  }

  /** Shows a past tick, or the oldest that is kept. A running world would soon forget it, so it is paused first. */
  viewTick(wanted, move = adjust) {
    return attempt(async () => {
      if (this.status.running && !this.readOnly) this.#pausing ??= this.#pause().finally(() => (this.#pausing = null));
      if (this.#pausing) await this.#pausing;
      const at = Math.max(wanted, this.status.oldestTick);
      if (!this.#signal.aborted) move({ at: at < this.status.tick ? at : null });
    });
  }

  /** Calls a listener now, and on each announcement until the signal aborts. */
  on(type, signal, listener) {
    this.addEventListener(type, listener, { signal });
    listener();
  }

  /** GETs something of this world. Numbers keep their digits unless `exact` is false. */
  read(path, query = {}, options = {}) {
    return call('GET', worldPath(this.name, ...path), { query, exact: true, ...options });
  }

  /** Changes this world, then refreshes all that is on screen. */
  async write(method, path, body, query = {}, headers = {}) {
    if (this.frozen && ['entities', 'batch', 'sql'].includes(path[0])) throw new ApiError(409, { detail: this.frozen });
    try {
      return await call(method, worldPath(this.name, ...path), { body, query, headers, exact: true });
    } finally {
      if (['components', 'assemblages', 'definitions'].includes(path[0])) this.forgetAssemblages();
      this.#writes++;
      this.#announce('stale');
    }
  }

  /** Reads the components now, for a caller that is about to show one that it has just defined. */
  async reloadComponents() {
    this.#setComponents((await this.read(['components'])).items);
  }

  /** Runs a SELECT on this world's tables. */
  select(sql) {
    return call('POST', worldPath(this.name, 'sql'), { body: sql, exact: true });
  }

  /** The `{name, parents, transient, components}` of every assemblage. The answer can be large, so it is kept for a while. */
  assemblages() {
    const outline = ({ name, extends: parents = [], transient, resolved }) => ({
      name,
      parents,
      transient,
      components: Object.keys(resolved),
    });
    if (this.#assemblages && performance.now() < this.#assemblagesDue) return this.#assemblages;
    this.#assemblagesDue = performance.now() + ASSEMBLAGES_MS;
    this.#assemblages = this.read(['assemblages'], {}, { exact: false }).then(
      ({ items }) => items.map(outline),
      (error) => {
        this.forgetAssemblages();
        throw error;
      },
    );
    return this.#assemblages;
  }

  forgetAssemblages() {
    this.#assemblages = null;
  }

  /**
   * Keeps something on screen fresh: loads it `every` so many milliseconds while the world runs, rarely while it stands
   * still, and at once after a write or (if `routed`) a change of the URL. Returns a function that loads it now.
   */
  watch(signal, { load, show, fail = () => {}, every = LIVE_MS, routed = true }) {
    let failing = false;
    const restMs = () => (this.status?.running && !failing ? every : Math.max(every, IDLE_MS));
    const wake = poll(signal, restMs, async () => {
      const writes = this.#writes;
      // An answer that set out before a write would briefly undo that write on screen.
      const current = () => !signal.aborted && writes === this.#writes;
      try {
        const answer = await load();
        failing = false;
        if (current()) show(answer);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        failing = true;
        if (current()) fail(error);
      }
    });
    this.addEventListener('stale', wake, { signal });
    if (routed) onRoute(signal, wake);
    return wake;
  }

  async #pause() {
    await this.write('PATCH', [], { running: false });
    this.#setStatus(await this.read([], {}, { exact: false }), null);
  }

  #setStatus(status, error) {
    const before = this.status;
    const recovered = this.error && !error;
    Object.assign(this, { status, error });
    if (before && before.epoch !== status.epoch) this.forgetAssemblages();
    const moved = before && (before.epoch !== status.epoch || (!before.running && before.tick !== status.tick));
    if (moved || recovered) this.#announce('stale');
    this.#announce('status');
  }

  #setComponents(items) {
    const shape = stringify(items.map((component) => ({ ...component, entityCount: undefined })));
    this.components = new Map(items.map((component) => [component.name, component]));
    if (shape !== this.#shape) this.#announce('components');
    this.#shape = shape;
    this.#announce('counts');
  }

  #announce(type) {
    this.dispatchEvent(new Event(type));
  }
}
