// @ts-check
// The order of the table, held in the URL as the API's `orderBy`. Without one, rows ascend by id.

import { adjust, onRoute, route } from '../route.js';
import { h, slot } from '../ui/dom.js';
import { iconButton } from '../ui/parts.js';

const FIRST_KEY = /^\s*((?:"[^"]*"|[^",])*?)(?:\s+(asc|desc))?\s*(?:,|$)/i;

/**
 * Which way the rows run by a key, or null if another key sorts them.
 * @param {string} key
 */
export function directionOf(key) {
  const [, first, direction] = FIRST_KEY.exec(route.params.orderBy || 'id') ?? [];
  if (first !== key) return null;
  return direction?.toLowerCase() === 'desc' ? 'descending' : 'ascending';
}

/**
 * Goes from unsorted to ascending, to descending, and back.
 * @param {string} key
 */
export function sortBy(key) {
  const direction = directionOf(key);
  if (direction === 'ascending') adjust({ orderBy: `${key} desc` });
  else adjust({ orderBy: direction || key === 'id' ? null : key });
}

/**
 * Names the order, whose column may be out of sight, and offers to drop it.
 * @param {AbortSignal} signal
 */
export function orderNote(signal) {
  const element = h('.contents');
  const show = slot(element);
  onRoute(signal, () => {
    const { orderBy } = route.params;
    show(
      orderBy,
      () =>
        orderBy &&
        h(
          'span.order',
          { title: orderBy },
          h('span.muted', 'by ', h('span.mono', orderBy)),
          iconButton('close', 'Sort by id again', () => adjust({ orderBy: null })),
        ),
    );
  });
  return element;
}
