// The events that a world has emitted since it was opened here.

import { follow } from '../api.js';
import { onRoute, route } from '../route.js';

const MOST_KEPT = 1000;
// Only the events are wanted, so the stream is asked for entities that do not exist.
const NO_ENTITIES = { label: '(no entity: events only)', select: '' };

export class EventLog {
  /** `{serial, type, tick, data}`, oldest first. */
  events = [];
  /** How many the server dropped because this page fell behind. */
  dropped = 0;

  #serial = 0;
  #epoch;

  constructor(session, signal) {
    let stop = null;
    // A browser opens only six streams to a server, so a hidden tab gives up its stream unless it shows the events.
    const update = () => {
      const wanted =
        !signal.aborted && session.status && !session.error && (!document.hidden || route.view === 'events');
      if (wanted) {
        stop ??= follow(session.name, NO_ENTITIES, { exact: true, onMessage: (message) => this.#take(message) });
      } else {
        stop?.();
        stop = null;
      }
    };
    signal.addEventListener('abort', update);
    document.addEventListener('visibilitychange', update, { signal });
    session.on('status', signal, update);
    onRoute(signal, update);
  }

  /** Whether the stream has begun; no event from before that is known. */
  get listening() {
    return this.#epoch !== undefined;
  }

  clear() {
    this.events = [];
    this.dropped = 0;
  }

  #take({ epoch, events = [], droppedEvents = 0 }) {
    if (String(epoch) !== this.#epoch) this.clear();
    this.#epoch = String(epoch);
    this.dropped += droppedEvents;
    if (!events.length) return;
    this.events = [...this.events, ...events.map((event) => ({ ...event, serial: ++this.#serial }))].slice(-MOST_KEPT);
  }
}
