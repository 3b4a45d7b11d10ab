// @ts-check
// Loads the open parts of the tree of parents and children. Each list of siblings shows one page.

import { both } from '../entities/expressions.js';

/** @import { Entity, Page, Query, Session } from '../types.js' */

export const PAGE = 100;
const PROBED = 1000;
const WITHOUT_PARENT = 'not has(ChildOf) or ChildOf.parent is null';

/**
 * A list of siblings, and what the user has opened in it.
 * @typedef {object} Branch
 * @property {number} after the id after which its page starts, or 0
 * @property {Map<number, Branch>} open the children of each expanded entity
 * @property {number} [wanted] an entity whose page is to be shown next
 */

/**
 * @typedef {{ key: string, depth: number, branch: Branch }} Place
 * @typedef {Place & { entity: Entity, isParent: boolean, children?: number }} EntityRow `children` only if expanded
 * @typedef {Place & { after: number, earlier: boolean, count: number }} PageRow leads to `count` other siblings
 * @typedef {EntityRow | PageRow} Row
 */

/** @returns {Branch} */
export function newBranch() {
  return { after: 0, open: new Map() };
}

/**
 * The rows from top to bottom. At the top are the matches of the filters, or else the entities without a parent.
 * @param {Session} session
 * @param {string | undefined} at
 * @param {Branch} top
 * @param {Query | null} filters
 */
export function loadTree(session, at, top, filters) {
  /** @type {(query: object) => Promise<Page>} */
  const read = (query) => session.read(['entities'], { select: '', at, ...query }, { exact: false });

  /**
   * @param {Place} place
   * @param {Query} query
   * @returns {Promise<{ total: number, rows: Row[] }>}
   */
  async function load(place, query) {
    const { key, depth, branch } = place;
    const { total, items, after } = await pageOf(branch, query);
    const [parents, before] = await Promise.all([parentsAmong(items), pageBefore(query, after)]);
    const rows = await Promise.all(
      items.map(async (entity) => {
        const row = { ...place, key: `${key}/${entity.id}`, entity, isParent: parents.has(entity.id) };
        const open = row.isParent && branch.open.get(entity.id);
        if (!open) return [row];
        const below = await load(
          { key: row.key, depth: depth + 1, branch: open },
          { where: `ChildOf.parent = ${entity.id}` },
        );
        return [{ ...row, children: below.total }, ...below.rows];
      }),
    );
    const later = items.length === PAGE ? total - before.count - PAGE : 0;
    return {
      total,
      rows: [
        ...(before.count > 0 ? [{ ...place, key: `${key}/earlier`, earlier: true, ...before }] : []),
        ...rows.flat(),
        ...(later > 0
          ? [{ ...place, key: `${key}/later`, earlier: false, after: items[PAGE - 1].id, count: later }]
          : []),
      ],
    };
  }

  /**
   * The branch's page, unless that has emptied or another holds the wanted entity.
   * @param {Branch} branch
   * @param {Query} query
   */
  async function pageOf(branch, query) {
    const { wanted, after: asked } = branch;
    /** @param {number} after */
    const from = async (after) => ({ ...(await read({ ...query, after: after || null, limit: PAGE })), after });
    let page = await from(asked);
    if (wanted && !page.items.some(({ id }) => id === wanted)) {
      const other = await from(wanted - 1);
      if (other.items[0]?.id === wanted) page = other;
    }
    if (!page.items.length && page.total > 0) page = await from(0);
    // The user may have turned the page meanwhile.
    if (branch.after === asked) branch.after = page.after;
    if (branch.wanted === wanted) branch.wanted = undefined;
    return page;
  }

  /**
   * How many siblings come before a page, and where the page before it starts.
   * @param {Query} query
   * @param {number} after
   */
  async function pageBefore(query, after) {
    if (!after) return { count: 0, after: 0 };
    const where = both(query.where, `id <= ${after}`);
    const { total, items } = await read({ ...query, where, orderBy: 'id desc', offset: PAGE, limit: 1 });
    return { count: total, after: items[0]?.id ?? 0 };
  }

  /**
   * The ids of those that have children. A parent is not asked for again once it is found, so a huge family costs a page.
   * @param {Entity[]} entities
   */
  async function parentsAmong(entities) {
    /** @type {Set<number>} */
    const parents = new Set();
    let unknown = entities.map(({ id }) => id);
    while (unknown.length) {
      const where = `ChildOf.parent in (${unknown})`;
      const { items, next } = await read({ where, select: 'ChildOf', limit: PROBED, total: false });
      items.forEach(({ components }) => parents.add(components.ChildOf.parent));
      unknown = next === null ? [] : unknown.filter((id) => !parents.has(id));
    }
    return parents;
  }

  return load({ key: 'top', depth: 0, branch: top }, filters ?? { where: WITHOUT_PARENT });
}
