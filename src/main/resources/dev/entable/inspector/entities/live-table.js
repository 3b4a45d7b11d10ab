// @ts-check
// Keeps the table filled with the matches of the filters, and the open entity in sight.

import { onRoute, route } from '../route.js';
import { grouped } from '../ui/format.js';
import { chosenColumns } from './columns.js';
import { filterQuery } from './filters.js';
import { locate, MOST_SORTED } from './locate.js';
import { namesAt } from './past-names.js';
import { RowSource } from './row-source.js';
import { entityTable } from './table.js';

/** @import { Names } from './past-names.js' */
/** @import { Entity, Query, Session } from '../types.js' */

/**
 * How a layout of the entities tells the view around it what it found.
 * @typedef {object} Outcome
 * @property {(total: number, remark: string, caveat: string) => void} found
 * @property {(error: any) => void} failed
 */

/**
 * @typedef {object} Loaded
 * @property {string} asked the filters and the order in the URL when it was asked for
 * @property {Query} query
 * @property {Names} names
 * @property {{ total: number, start: number, items: Entity[] }} rows
 */

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Outcome} outcome
 */
export function liveTable(session, signal, { found, failed }) {
  const wanted = () => ({ ...filterQuery(), orderBy: route.params.orderBy || undefined });
  const source = new RowSource(session, () => reload());
  const table = entityTable(signal, { scrolled: () => reload() });
  let asked = '';
  /** @type {string | undefined} */
  let revealed;

  onRoute(signal, () => {
    if (asked !== JSON.stringify(wanted())) table.scrollToTop();
    asked = JSON.stringify(wanted());
  });

  const reload = session.watch(signal, {
    async load() {
      const [filters, { at }] = [wanted(), session];
      const names = await namesAt(session, at);
      const query = { ...names.query(filters), at };
      return { asked: JSON.stringify(filters), query, names, rows: await source.load(query, table.range()) };
    },
    show(/** @type {Loaded} */ loaded) {
      if (loaded.asked !== asked) return;
      const { query, names, rows } = loaded;
      const isCut = Boolean(query.orderBy) && rows.total > MOST_SORTED;
      table.setColumns(chosenColumns(session, names));
      table.show(isCut ? { ...rows, total: MOST_SORTED } : rows);
      found(rows.total, isCut ? `, of which the first ${grouped(MOST_SORTED)} are listed` : '', names.caveat);
      if (revealed !== route.params.id) reveal(loaded, (revealed = route.params.id));
    },
    fail(error) {
      if (error.status === 0) return;
      table.show({ total: 0, start: 0, items: [] });
      failed(error);
    },
  });

  /**
   * @param {Loaded} loaded
   * @param {string | undefined} id
   */
  async function reveal(loaded, id) {
    if (id === undefined) return;
    const { start, items } = loaded.rows;
    const near = items.findIndex((entity) => entity.id === Number(id));
    if (near >= 0) return table.reveal(start + near);
    const { first } = table.range();
    // A table that stays where it is misleads nobody, and the next load reports what is wrong.
    const index = await locate(session, loaded.query, Number(id)).catch(() => -1);
    const isStillWanted = route.params.id === id && loaded.asked === asked && table.range().first === first;
    if (index >= 0 && isStillWanted && !signal.aborted) table.reveal(index);
  }

  return table.element;
}
