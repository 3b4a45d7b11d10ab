// @ts-check
// The line of an entity's parents, from the eldest down.

import { viewHref } from '../route.js';
import { ancestorsOf } from '../tree/ancestors.js';
import { h, slot } from '../ui/dom.js';
import { entityLink, link } from '../ui/parts.js';

/** @import { Session } from '../types.js' */

const REFRESH_MS = 1000;

/**
 * @param {Session} session
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function ancestry(session, id, signal) {
  const element = h('nav.ancestry', { 'aria-label': 'Ancestors', hidden: true });
  const show = slot(element);
  session.watch(signal, {
    every: REFRESH_MS,
    load: () => ancestorsOf(session, id, session.at),
    show(/** @type {Awaited<ReturnType<typeof ancestorsOf>>} */ { ancestors, whole }) {
      const line = ancestors.map((entity) => ({ id: entity.id, name: entity.label ?? entity.assemblage }));
      element.hidden = !line.length;
      show(JSON.stringify([line, whole]), () => [
        h(
          'ol',
          !whole && h('li', '…'),
          line.map((ancestor) => h('li', entityLink(ancestor.id), h('span', ancestor.name))),
        ),
        treeLink(id),
      ]);
    },
  });
  return element;
}

/** @param {string | number} id */
export function treeLink(id) {
  return link('a.in-tree', () => viewHref('entities', { layout: 'tree', id }), 'Show in the tree');
}
