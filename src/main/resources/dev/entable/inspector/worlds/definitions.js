// @ts-check
// A world's definitions at one time, and how they differ from those at another.

import { entries, stringify } from '../json.js';

/** @import { Session } from '../types.js' */
/** @typedef {{ name: string, fields?: object }} Definition */
/** @typedef {Map<string, Definition>} ByName */
/** @typedef {{ components: ByName, assemblages: ByName }} Definitions */

// These follow from entities and from other definitions.
const DERIVED = { entityCount: undefined, resolved: undefined, origins: undefined };

/**
 * @param {Session} session
 * @param {string} [at] a past tick
 * @returns {Promise<Definitions>}
 */
export async function readDefinitions(session, at) {
  /** @param {keyof Definitions} kind */
  async function read(kind) {
    /** @type {{ items: Definition[] }} */
    const { items } = await session.read([kind], { at });
    return new Map(items.map((item) => [item.name, { ...item, ...DERIVED }]));
  }
  const [components, assemblages] = await Promise.all([read('components'), read('assemblages')]);
  return { components, assemblages };
}

/**
 * The names of what `one` has and `other` lacks. Fields count only in components that both have.
 *
 * @param {Definitions} one
 * @param {Definitions} other
 */
export function onlyIn(one, other) {
  const names = (/** @type {keyof Definitions} */ kind) => [...one[kind].keys()].filter((name) => !other[kind].has(name));
  const fields = [...one.components.values()].flatMap(({ name, fields: own }) => {
    const theirs = other.components.get(name)?.fields;
    return theirs ? entries(own).flatMap((/** @type {[string]} */ [key]) => (key in theirs ? [] : `${name}.${key}`)) : [];
  });
  return { components: names('components'), assemblages: names('assemblages'), fields };
}

/**
 * The names that both have, for definitions that are not the same.
 *
 * @param {ByName} one
 * @param {ByName} other
 */
export function differing(one, other) {
  return [...one.keys()].filter((name) => other.has(name) && stringify(other.get(name)) !== stringify(one.get(name)));
}
