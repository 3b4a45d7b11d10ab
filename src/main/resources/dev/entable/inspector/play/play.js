// What the games' pages share: the connection to a world, the bar above the game, and the notice that covers it.

import { apply, follow, getToken, hasToken, request, setToken, worldPath } from '../api.js';

const POLL_MS = 500;
const MAX_WAITING_EVENTS = 64;
const SNAPSHOT_PATIENCE_MS = 3000;
const WRONG_TOKEN = 'The server does not accept this token. Check it and try again.';
const CROWDED = 'Waiting for the world. A browser shows six windows of a server at a time; if you have more, close one.';

/** An element with children. Strings become text, never markup. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** One page's view of the world named by `?world=`, or else by the game. */
export class Play {
  /** The world's entities by id, kept current by the change stream. */
  entities = new Map();
  world;

  #game;
  #listeners;
  #playable = false;
  #leaving = false;
  #stopFollowing = null;
  #snapshotDue = Infinity;
  #sending = Promise.resolve();
  #waitingEvents = 0;
  #refusal = null;
  #shown = null;
  #tick = element('span', { id: 'tick' });
  #pause = element('button', { id: 'pause', hidden: true, onclick: () => this.#act(() => this.#setRunning(false)) }, 'Pause');
  #notice = element('form', { id: 'notice', hidden: true, role: 'status' });

  /** `onPoll` runs twice a second and `onEvent` for each event of the world. */
  constructor(game, listeners = {}) {
    this.#game = game;
    this.#listeners = listeners;
    this.world = new URLSearchParams(location.search).get('world') || game;
    const inspector = element('a', { href: this.inspectorLink() }, 'Inspector');
    document.querySelector('header').append(element('code', {}, this.world), this.#tick, this.#pause, inspector);
    document.querySelector('.stage').append(this.#notice);
    document.addEventListener('visibilitychange', () => this.#followIfSeen());
    addEventListener('pagehide', () => (this.#leaving = true));
    addEventListener('pageshow', () => (this.#leaving = false));
    // The inspector is the opener only so that this tab starts with its token.
    window.opener = null;
    this.#keepPolling();
  }

  inspectorLink(id) {
    return `/#/w/${encodeURIComponent(this.world)}/entities${id ? `?id=${id}` : ''}`;
  }

  /** The active entities that have all of these components. */
  having(...names) {
    return [...this.entities.values()].filter(({ active, components }) => active && names.every((name) => name in components));
  }

  /** Sends an event once the one before it is answered, so that keys arrive in order. A closing page cannot wait. */
  send(type, data) {
    const post = () => request('POST', worldPath(this.world, 'events'), { body: { type, data }, keepalive: true });
    if (this.#leaving) {
      post().catch((error) => this.#refuse(error));
      return;
    }
    if (!this.#playable || this.#waitingEvents >= MAX_WAITING_EVENTS) return;
    this.#waitingEvents++;
    this.#sending = this.#sending
      .then(() => this.#leaving || post())
      .catch((error) => this.#refuse(error))
      .finally(() => this.#waitingEvents--);
  }

  async #keepPolling() {
    if (!document.hidden) await this.#poll();
    setTimeout(() => this.#keepPolling(), POLL_MS);
  }

  async #poll() {
    const token = getToken();
    try {
      const status = await request('GET', worldPath(this.world));
      this.#pause.hidden = !status.running;
      if (status.game !== this.#game) {
        this.#disconnect();
        this.#show(`The world '${this.world}' does not run ${this.#game}. Name another with ?world= in the address.`);
        return;
      }
      this.#playable = true;
      this.#followIfSeen();
      if (this.#refusal) this.#explain(this.#refusal);
      else if (status.problem) this.#show('The world cannot go on for now. The inspector says why.');
      else if (performance.now() > this.#snapshotDue) this.#show(CROWDED);
      else if (status.running) this.#show(null);
      else this.#show(pausedBecause(status.lastError), 'Run', () => this.#setRunning(true));
      await this.#listeners.onPoll?.();
    } catch (error) {
      if (token !== getToken()) return;
      this.#disconnect();
      this.#pause.hidden = true;
      this.#explain(this.#refusal ?? error);
    }
  }

  /** A browser opens only six streams to a server, so a hidden tab gives up its own. */
  #followIfSeen() {
    if (!this.#playable || document.hidden) {
      this.#stopFollowing?.();
      this.#stopFollowing = null;
      this.#snapshotDue = Infinity;
    } else if (!this.#stopFollowing) {
      this.#stopFollowing = follow(this.world, {}, { onMessage: (message) => this.#receive(message) });
      this.#snapshotDue = performance.now() + SNAPSHOT_PATIENCE_MS;
    }
  }

  #receive(message) {
    this.#snapshotDue = Infinity;
    apply(this.entities, message);
    this.#tick.textContent = `tick ${message.tick.toLocaleString('en')}`;
    for (const event of message.events ?? []) this.#listeners.onEvent?.(event);
  }

  #disconnect() {
    this.#playable = false;
    this.#followIfSeen();
  }

  /** Keeps a refusal on show until the player answers it. A lost connection is for the next poll to report. */
  #refuse(error) {
    if (error.status !== 0) this.#refusal = error;
  }

  #explain(error) {
    if (error.status === 401 || error.status === 403) {
      const token = element('input', { type: 'password', ariaLabel: 'Token', placeholder: 'Token', autocomplete: 'off' });
      Object.assign(token, { required: true, pattern: '[ -~]+', title: 'A token has only ASCII characters.' });
      const text = hasToken() ? WRONG_TOKEN : 'This server needs a token.';
      this.#show(error.status === 401 ? text : error.message, 'Use token', () => setToken(token.value.trim()), token);
    } else if (error.status === 404) {
      this.#show(`There is no world '${this.world}' yet.`, 'Create and run', () => this.#create());
    } else {
      this.#show(error.message, 'Try again', () => {});
    }
  }

  #show(text, label, action, input) {
    if (text === this.#shown) return;
    this.#shown = text;
    this.#notice.hidden = text === null;
    const controls = [input, label && element('button', {}, label)].filter(Boolean);
    this.#notice.replaceChildren(element('p', {}, text ?? ''), ...controls);
    this.#notice.onsubmit = (event) => {
      event.preventDefault();
      this.#act(action);
    };
    controls[0]?.focus();
  }

  async #act(action) {
    this.#refusal = null;
    this.#show(null);
    try {
      await action();
    } catch (error) {
      this.#refuse(error);
    }
    await this.#poll();
  }

  async #create() {
    await request('POST', '/worlds', { body: { name: this.world, game: this.#game, history: 600 } });
    await this.#setRunning(true);
  }

  #setRunning(running) {
    return request('PATCH', worldPath(this.world), { body: { running } });
  }
}

function pausedBecause(failure) {
  return failure ? `The system '${failure.system}' failed, which paused the world.` : 'The world is paused.';
}
