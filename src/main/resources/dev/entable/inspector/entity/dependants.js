// @ts-check
// What else happens when entities are destroyed. The API's dry run does not say, so this follows the referrers.

import { h } from '../ui/dom.js';
import { counted, entityName, firstOf } from '../ui/format.js';

/** @import { Page, Session } from '../types.js' */

/** The most entities whose referrers are read, each by a request of its own. */
export const MOST_FOLLOWED = 200;
const MOST_NAMED = 6;

/**
 * @typedef {{ id: number, component: string, field: string }} Referrer
 * @typedef {{ fate: string, destroys: boolean, ids: Set<number> }} Group entities that meet one fate for one reason
 */

/**
 * Gives how many others are destroyed, and the elements that name all who are affected, or null if there are none.
 * @param {Session} session
 * @param {number[]} ids
 * @param {boolean} [all] false if these are only the first of those to be destroyed
 */
export async function dependants(session, ids, all = true) {
  await session.reloadComponents();
  const { doomed, groups, whole } = await follow(session, ids);
  const lines = await Promise.all(groups.map((group) => describe(session, group)));
  const caveat = !(whole && all) && `Only the first ${MOST_FOLLOWED} entities were followed, so there may be more.`;
  return {
    destroyed: doomed.size - ids.length,
    content: lines.length || caveat ? [h('ul.dependants', lines), caveat && h('p.muted', caveat)] : null,
  };
}

/**
 * @param {Session} session
 * @param {number[]} ids
 */
async function follow(session, ids) {
  const doomed = new Set(ids);
  /** @type {Referrer[]} */
  const causes = [];
  /** @type {Referrer[]} */
  const others = [];
  let followed = 0;
  while (followed < Math.min(doomed.size, MOST_FOLLOWED)) {
    const next = [...doomed].slice(followed, MOST_FOLLOWED);
    followed += next.length;
    for (const referrer of (await Promise.all(next.map((id) => referrersOf(session, id)))).flat()) {
      if (doomed.has(referrer.id)) continue;
      const goes = fieldOf(session, referrer)?.onDestroy === 'destroy';
      (goes ? causes : others).push(referrer);
      if (goes) doomed.add(referrer.id);
    }
  }
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const referrer of [...causes, ...others.filter(({ id }) => !doomed.has(id))]) {
    const fate = fateOf(session, referrer);
    const group = groups.get(fate) ?? { fate, destroys: doomed.has(referrer.id), ids: new Set() };
    groups.set(fate, group);
    group.ids.add(referrer.id);
  }
  return { doomed, groups: [...groups.values()], whole: followed === doomed.size };
}

/**
 * @param {Session} session
 * @param {number} id
 * @returns {Promise<Referrer[]>}
 */
async function referrersOf(session, id) {
  try {
    return (await session.read(['entities', id, 'referrers'], {}, { exact: false })).items;
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code === 'unknown_entity') return [];
    throw error;
  }
}

/**
 * @param {Session} session
 * @param {Referrer} referrer
 */
function fieldOf(session, { component, field }) {
  return session.components.get(component)?.fields[field];
}

/**
 * @param {Session} session
 * @param {Referrer} referrer
 */
function fateOf(session, referrer) {
  const [name, field] = [`${referrer.component}.${referrer.field}`, fieldOf(session, referrer)];
  if (referrer.component === 'ChildOf') return 'Destroyed as children';
  if (field?.onDestroy === 'destroy') return `Destroyed through ${name}`;
  return field?.type === 'entities' ? `${name} loses a member` : `${name} is cleared`;
}

/**
 * @param {Session} session
 * @param {Group} group
 */
async function describe(session, { fate, destroys, ids }) {
  const named = [...ids].slice(0, MOST_NAMED);
  /** @type {Page} */
  const { items } = await session.read(['entities'], { where: `id in (${named})`, select: '' });
  return h(
    destroys ? 'li.destroyed' : 'li',
    h('strong', fate),
    h('small', counted(ids.size, 'entity', 'entities')),
    h('p', firstOf(items.map(entityName), MOST_NAMED, ids.size)),
  );
}
