// @ts-check
// The changes to one entity's components. Each waits for those before it, since it may read what they wrote.

import { ApiError } from '../api.js';
import { spell } from '../entities/expressions.js';
import { mergePatch, objectOf } from '../json.js';
import { isUnanswered } from '../retry.js';
import { toast } from '../ui/toast.js';

/** @import { Session } from '../types.js' */

export class EntityEdits {
  #session;
  #id;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {Session} session
   * @param {string} id
   */
  constructor(session, id) {
    this.#session = session;
    this.#id = id;
  }

  /** @param {string} name */
  add(name) {
    return this.#inTurn(() => this.#patch(name, {}));
  }

  /**
   * @param {string} name
   * @param {string} field
   * @param {unknown} value
   */
  set(name, field, value) {
    return this.#inTurn(async () => {
      const merges = this.#session.components.get(name)?.fields?.[field]?.merge;
      const sent = merges ? mergePatch((await this.#values(name))?.[field], value) : value;
      // Without the condition, this would add back a component that a system has just removed.
      await this.#patch(name, objectOf([[field, sent]]), `has(${spell(name)})`).catch((error) => {
        throw error.code === 'condition_failed' ? this.#refusal(`no longer has ${name}.`) : error;
      });
    });
  }

  /**
   * Offers an Undo, with values that are read anew: those on screen may be a second old.
   * @param {string} name
   */
  remove(name) {
    return this.#inTurn(async () => {
      const values = await this.#values(name);
      if (!values) return;
      const undo = () => this.#inTurn(() => this.#restore(name, values));
      await this.#patch(name, null).catch((error) => {
        if (isUnanswered(error)) toast(`${name} may have been removed from #${this.#id}`, { undo });
        throw error;
      });
      toast(`Removed ${name} from #${this.#id}`, { undo });
    });
  }

  /**
   * @param {string} name
   * @param {object} values
   */
  async #restore(name, values) {
    if (await this.#values(name))
      throw this.#refusal(`has ${name} now. Remove it first, to get the earlier values back.`);
    await this.#session.write('PUT', ['entities', this.#id, 'components', name], values);
  }

  /**
   * @param {string} name
   * @returns {Promise<Record<string, unknown> | undefined>}
   */
  async #values(name) {
    return (await this.#session.read(['entities', this.#id])).components[name];
  }

  /**
   * @param {string} name
   * @param {object | null} values
   * @param {string} [condition]
   */
  #patch(name, values, condition) {
    const body = { if: condition, components: objectOf([[name, values]]) };
    return this.#session.write('PATCH', ['entities', this.#id], body);
  }

  /** @param {string} predicate */
  #refusal(predicate) {
    return new ApiError(409, { detail: `Entity ${this.#id} ${predicate}` });
  }

  /** @param {() => Promise<unknown>} change */
  #inTurn(change) {
    return (this.#last = this.#last.then(change, change));
  }
}
