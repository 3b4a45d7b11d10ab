// @ts-check
// The recorded changes to an entity's audited components, which outlast the history and the entity.

import { stringify } from '../json.js';
import { h, keyedList, slot } from '../ui/dom.js';
import { brief, grouped } from '../ui/format.js';
import { button, problem } from '../ui/parts.js';

/** @import { Session } from '../types.js' */

/**
 * @typedef {object} Entry
 * @property {number} auditId
 * @property {number} tick
 * @property {string} changedAt
 * @property {string} changedBy
 * @property {string | null} actor
 * @property {string | null} reason
 * @property {string} component
 * @property {string | null} field
 * @property {unknown} from
 * @property {unknown} to
 */

const PAGE = 20;
const REFRESH_MS = 2000;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** It stays open from entity to entity. */
let isOpen = false;

/**
 * Reading the audit makes the tables catch up with the world, so it is read only while the section is open.
 * @param {Session} session
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function auditTrail(session, id, signal) {
  const content = h('div');
  const show = slot(content, signal);
  const element = h('details.section.audit', { open: isOpen, ontoggle }, h('summary', 'Audit trail'), content);

  function ontoggle() {
    if (signal.aborted) return;
    isOpen = element.open;
    show(isOpen, (/** @type {AbortSignal} */ life) => isOpen && pages(session, id, life));
  }

  return element;
}

/**
 * @param {Session} session
 * @param {string} id
 * @param {AbortSignal} signal
 */
function pages(session, id, signal) {
  const [list, message] = [h('ol'), h('div', h('p.muted', 'Reading…'))];
  const showMessage = slot(message);
  const showEntries = keyedList(
    list,
    (/** @type {Entry} */ { auditId }) => auditId,
    (/** @type {Entry} */ entry) => ({ element: entryRow(entry) }),
  );
  /** @typedef {{ after?: number, newer?: Cursor }} Cursor a page, and the one from which the user came */
  /** @type {Cursor} */
  let wanted = {};
  /** @type {{ newer?: Cursor, older?: Cursor }} */
  let neighbours = {};
  const [newer, older] = /** @type {const} */ (['newer', 'older']).map((way) =>
    button(way === 'newer' ? 'Newer' : 'Older', () => turn(neighbours[way]), { kind: 'quiet' }),
  );
  const pager = h('.row.tight', { hidden: true }, newer, older);

  const reload = session.watch(signal, {
    every: REFRESH_MS,
    routed: false,
    async load() {
      const cursor = wanted;
      return { cursor, ...(await session.read(['audit'], { entity: id, limit: PAGE, after: cursor.after })) };
    },
    show(/** @type {{ cursor: Cursor, items: Entry[], next: number | null }} */ { cursor, items, next }) {
      if (cursor !== wanted) return;
      neighbours = { newer: cursor.newer, older: next === null ? undefined : { after: next, newer: cursor } };
      [newer.disabled, older.disabled] = [!neighbours.newer, !neighbours.older];
      pager.hidden = newer.disabled && older.disabled;
      showEntries(items);
      showMessage(
        items.length > 0,
        () => !items.length && h('p.muted', 'Nothing is recorded. Only changes to audited components are.'),
      );
    },
    fail: (error) => showMessage(error.message, () => problem(error)),
  });

  /** @param {Cursor | undefined} cursor */
  function turn(cursor) {
    wanted = cursor ?? wanted;
    reload();
  }

  return [message, list, pager];
}

/** @param {Entry} entry */
function entryRow({ tick, changedAt, changedBy, actor, reason, component, field, from, to }) {
  const change =
    field === null
      ? `${component} ${to ? 'added' : 'removed'}`
      : [
          h('span.muted', `${component}.${field} `),
          h('span.mono', { title: `${stringify(from)} → ${stringify(to)}` }, `${brief(from)} → ${brief(to)}`),
        ];
  return h(
    'li',
    h('p.what', change),
    h(
      'p.who',
      h('strong', actor ?? changedBy),
      actor !== null && ` through ${changedBy}`,
      reason && [' · ', h('q', reason)],
    ),
    h(
      'small',
      h('time', { dateTime: changedAt, title: changedAt }, TIME.format(new Date(changedAt))),
      ` · tick ${grouped(tick)}`,
    ),
  );
}
