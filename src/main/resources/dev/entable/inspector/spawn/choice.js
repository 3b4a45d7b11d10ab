// @ts-check
// What to spawn from, and the values typed over it. They belong to that choice, and last until the tab closes.

import { patchOf } from '../fields/card.js';
import { entries, objectOf, parseExact, stringify } from '../json.js';

/** @typedef {{field: string, type: string | undefined, value: unknown}} Override */

export class Choice {
  #session;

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
   * The typed values of the fields that the component still has, with the same type.
   * @param {string} component
   * @returns {Override[]}
   */
  overridesOf(component) {
    /** @type {Override[]} */
    const stored = parseExact(sessionStorage.getItem(this.#keyOf(component)) ?? '[]');
    return stored.filter(({ field, type }) => type === this.#typeOf(component, field));
  }

  /**
   * @param {string} component
   * @param {Override[]} overrides
   */
  setOverrides(component, overrides) {
    sessionStorage.setItem(this.#keyOf(component), stringify(overrides));
  }

  /**
   * @param {string} component
   * @param {string} field
   * @param {unknown} value undefined resets the field
   */
  set(component, field, value) {
    const overrides = this.overridesOf(component).filter((override) => override.field !== field);
    if (value !== undefined && stringify(value) !== stringify(this.#startOf(component)[field])) {
      overrides.push({ field, type: this.#typeOf(component, field), value });
    }
    this.setOverrides(component, overrides);
  }

  /**
   * What the component would be spawned with.
   * @param {string} component
   */
  valuesOf(component) {
    const typed = this.overridesOf(component).map(({ field, value }) => [field, value]);
    return objectOf([...entries(this.#startOf(component)), ...typed]);
  }

  /**
   * What to send for it to have those values.
   * @param {string} component
   */
  settingsOf(component) {
    const start = this.#startOf(component);
    /** @param {Override} override */
    const setting = ({ field, value }) => [field, patchOf(this.#session, component, field, start[field], value)];
    return objectOf(this.overridesOf(component).map(setting));
  }

  /** @type {(component: string) => Record<string, unknown>} */
  #startOf(component) {
    const fields = entries(this.#session.components.get(component)?.fields);
    const inherited = objectOf(entries(this.inherited?.[component]));
    /** @param {[string, {default: unknown}]} field */
    const start = ([name, field]) => [name, name in inherited ? inherited[name] : field.default];
    return objectOf(fields.map(start));
  }

  /** @type {(component: string, field: string) => string | undefined} */
  #typeOf(component, field) {
    return this.#session.components.get(component)?.fields[field]?.type;
  }

  /** @param {string} component */
  #keyOf(component) {
    return `entable.spawn.${JSON.stringify([this.#session.name, this.assemblage, component])}`;
  }
}
