// @ts-check
// What to spawn from, and the values typed over it. They belong to that choice, and never show in another.

import { entries, objectOf, stringify } from '../json.js';

export class Choice {
  #session;
  /** @type {Map<string, Map<string, unknown>>} */
  #typed = new Map();

  /**
   * @param {import('../types.js').Session} session
   * @param {string} assemblage '' for none
   */
  constructor(session, assemblage) {
    this.#session = session;
    this.assemblage = assemblage;
    /** @type {Record<string, object> | null} The assemblage's values, once they are known. */
    this.inherited = assemblage ? null : objectOf([]);
  }

  /**
   * A component's values before any was typed.
   * @param {string} component
   * @returns {Record<string, unknown>}
   */
  startOf(component) {
    const fields = entries(this.#session.components.get(component)?.fields);
    const inherited = objectOf(entries(this.inherited?.[component]));
    /** @param {[string, {default: unknown}]} field */
    const start = ([name, field]) => [name, name in inherited ? inherited[name] : field.default];
    return objectOf(fields.map(start));
  }

  /**
   * The typed values of the fields that the component still has.
   * @param {string} component
   */
  overridesOf(component) {
    const start = this.startOf(component);
    return [...(this.#typed.get(component) ?? [])].filter(([field]) => field in start);
  }

  /** @param {string} component */
  valuesOf(component) {
    return objectOf([...entries(this.startOf(component)), ...this.overridesOf(component)]);
  }

  /**
   * @param {string} component
   * @param {string} field
   * @param {unknown} value
   */
  set(component, field, value) {
    if (stringify(value) === stringify(this.startOf(component)[field])) this.reset(component, field);
    else this.#typed.set(component, new Map(this.#typed.get(component)).set(field, value));
  }

  /**
   * @param {string} component
   * @param {string} field
   */
  reset(component, field) {
    this.#typed.get(component)?.delete(field);
  }

  /** @param {string} component */
  forget(component) {
    this.#typed.delete(component);
  }
}
