// @ts-check
// The page's connection for a player with a token of their own. It offers what the page uses of the host's `Play`.

import { connect } from '/client.js';

/** @import { Client, View } from '/client.js' */

export class Guest {
  /** The player's name, once they have joined. */
  name = '';

  /** @type {Client} */
  #client;
  /** @type {View} */
  #view;
  #joining = false;
  #leaving = false;
  /** @type {(event: object) => void} */
  #sendLast;
  #refusal = '';
  #tick = Object.assign(document.createElement('span'), { id: 'tick' });
  #notice = Object.assign(document.createElement('p'), { id: 'notice', role: 'status', hidden: true });

  /**
   * @param {string} token
   * @param {NonNullable<Parameters<Client['view']>[0]>['onEvent']} onEvent
   */
  constructor(token, onEvent) {
    const world = new URLSearchParams(location.search).get('world') || 'bomberman';
    document.querySelector('header')?.append(this.#tick);
    document.querySelector('.stage')?.append(this.#notice);
    this.#client = connect({ world, token });
    const watch = () => this.#client.view({ onEvent, onChange: () => this.#show(), onError: () => this.#show() });
    this.#view = watch();
    if (document.hidden) this.#view.close();
    // A browser opens only six connections to a server, so a hidden tab gives up its view.
    document.addEventListener('visibilitychange', () => {
      this.#view.close();
      if (!document.hidden) this.#view = watch();
    });
    // The client's requests end with the page, so the release of a key that is still held needs one of its own.
    this.#sendLast = (event) =>
      fetch(`/api/v1/worlds/${encodeURIComponent(world)}/events`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}` },
        body: JSON.stringify(event),
        keepalive: true,
      });
    addEventListener('pagehide', () => (this.#leaving = true));
    addEventListener('pageshow', () => (this.#leaving = false));
    this.#join();
  }

  get entities() {
    return this.#view.entities;
  }

  /**
   * The active entities that have all of these components.
   *
   * @param {string[]} names
   */
  having(...names) {
    return [...this.entities.values()].filter(({ active, components }) => active && names.every((name) => name in components));
  }

  /**
   * Sends a key. For a player without a bomber, any key asks for one.
   *
   * @param {string} type
   * @param {Record<string, string>} [data]
   */
  send(type, data) {
    if (this.#leaving) this.#sendLast({ type, data });
    else if (this.#seated()) this.#client.send(type, data).then(() => this.#report(''), (error) => this.#report(error.message));
    // Letting go of a key is no wish to play.
    else if (data?.direction !== 'NONE') this.#join();
  }

  async #join() {
    if (this.#joining) return;
    this.#joining = true;
    try {
      this.name = /** @type {{ name: string }} */ (await this.#client.call('Join')).name;
      this.#refusal = '';
    } catch (error) {
      this.#refusal = /** @type {Error} */ (error).message;
    }
    this.#joining = false;
    this.#show();
  }

  #seated() {
    return this.having('BombermanSeat').some(({ components }) => components.BombermanSeat?.name === this.name);
  }

  /** @param {string} refusal */
  #report(refusal) {
    this.#refusal = refusal;
    this.#show();
  }

  #show() {
    this.#tick.textContent = `tick ${this.#view.tick.toLocaleString('en')}`;
    const text = this.#trouble();
    this.#notice.hidden = !text;
    if (this.#notice.textContent !== text) this.#notice.textContent = text;
  }

  #trouble() {
    const { error } = this.#view;
    if (error?.status === 401) return 'This link has expired, or is wrong. Ask the host for a new one.';
    if (error) return error.code === 'no_answer' ? 'The connection is lost. Trying again…' : error.message;
    if (this.#seated()) return this.#refusal;
    return this.#joining ? 'Joining…' : `${this.#refusal || 'You are watching.'} Press an arrow key to join.`;
  }
}
