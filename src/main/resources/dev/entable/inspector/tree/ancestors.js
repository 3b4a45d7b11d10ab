// @ts-check
// An entity's parent, its parent's parent, and so on.

/** @import { Entity, Page, Session } from '../types.js' */

const MOST = 32;

/**
 * The ancestors, the eldest first. `whole` is false if there are even more.
 * @param {Session} session
 * @param {string | number} id
 * @param {string | undefined} at
 */
export async function ancestorsOf(session, id, at) {
  /** @type {Entity[]} */
  const line = [];
  /** @type {string | number | null | undefined} */
  let next = id;
  while (next && line.length <= MOST) {
    /** @type {Page} */
    const { items } = await session.read(['entities'], { where: `id = ${next}`, select: 'ChildOf', at });
    line.unshift(...items);
    next = items[0]?.components.ChildOf?.parent;
  }
  return { ancestors: line.slice(0, -1), whole: !next };
}
