// @ts-check
// Finds the row of an entity in a table that holds only the rows on screen.

import { both } from './expressions.js';

/** @import { Page, Query, Session } from '../types.js' */

/** The API skips no more sorted matches than this. */
export const MOST_SORTED = 100_000;
const LARGEST_PAGE = 10_000;

/**
 * The entity's index among the matches, or -1.
 * @param {Session} session
 * @param {Query} query
 * @param {number} id
 */
export async function locate(session, query, id) {
  /** @type {(page: object) => Promise<Page>} */
  const read = (page) => session.read(['entities'], { ...query, select: '', ...page }, { exact: false });
  const upToIt = await read({ where: both(query.where, `id <= ${id}`), orderBy: 'id desc', limit: 1 });
  if (upToIt.items[0]?.id !== id) return -1;
  if (!query.orderBy) return upToIt.total - 1;
  for (let offset = 0; offset < MOST_SORTED; offset += LARGEST_PAGE) {
    const { items } = await read({ offset, limit: LARGEST_PAGE, total: false });
    const index = items.findIndex((entity) => entity.id === id);
    if (index >= 0) return offset + index;
    if (items.length < LARGEST_PAGE) break;
  }
  return -1;
}
