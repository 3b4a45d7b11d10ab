// @ts-check
// The entities as a live tree of parents and children.

import { filterQuery } from '../entities/filters.js';
import { namesAt } from '../entities/past-names.js';
import { adjust, onRoute, route } from '../route.js';
import { h, keyedList } from '../ui/dom.js';
import { ancestorsOf } from './ancestors.js';
import { loadTree, newBranch } from './branches.js';
import { treeRow } from './rows.js';

/** @import { Outcome } from '../entities/live-table.js' */
/** @import { Session } from '../types.js' */
/** @import { Branch, EntityRow, PageRow, Row } from './branches.js' */

const REFRESH_MS = 500;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Outcome} outcome
 */
export function liveTree(session, signal, { found, failed }) {
  const element = h('.tree', { role: 'tree', 'aria-label': 'Entities', tabIndex: 0, 'data-home': '', onkeydown });
  const showRows = keyedList(
    element,
    (/** @type {Row} */ { key }) => key,
    (/** @type {Row} */ row) => treeRow(row, clicked),
  );
  /** @type {Row[]} */
  let rows = [];
  let top = newBranch();
  let filters = '';
  /** Counts the user's changes to what is open, so that an answer from before one is not shown. */
  let changes = 0;
  /** @type {string | undefined} the open entity, once the tree has been opened down to it */
  let revealed;
  /** @type {((row: Row) => boolean) | undefined} finds the row that is to come into sight with the next answer */
  let sought;

  onRoute(signal, () => {
    if (filters !== JSON.stringify(filterQuery())) [top, changes] = [newBranch(), changes + 1];
    filters = JSON.stringify(filterQuery());
    showRows(rows);
  });

  const reload = session.watch(signal, {
    every: REFRESH_MS,
    async load() {
      const { at } = session;
      await reveal(route.params.id, at);
      const [asked, query] = [changes, filterQuery()];
      const filtered = Object.keys(query).length > 0;
      const names = await namesAt(session, at);
      const tree = await loadTree(session, at, top, filtered ? names.query(query) : null);
      return { ...tree, asked, filtered, caveat: names.caveat };
    },
    show(/** @type {{ total: number, rows: Row[], asked: number, filtered: boolean, caveat: string }} */ tree) {
      if (tree.asked !== changes) return;
      const hadFocus = element.contains(document.activeElement);
      showRows((rows = tree.rows));
      found(tree.total, tree.filtered ? '' : ' without a parent', tree.caveat);
      const target = sought && element.children[rows.findIndex(sought)];
      sought = undefined;
      target?.scrollIntoView({ block: 'nearest' });
      if (hadFocus && (target || !element.contains(document.activeElement))) (target ?? element).focus();
    },
    fail(error) {
      if (error.status === 0) return;
      showRows((rows = []));
      failed(error);
    },
  });

  /**
   * Opens the branches, and turns to the pages, that lead to an entity.
   * @param {string | undefined} id
   * @param {string | undefined} at
   */
  async function reveal(id, at) {
    if (id === revealed) return;
    /** @param {Row} row */
    const isIt = (row) => 'entity' in row && String(row.entity.id) === id;
    if (id !== undefined && !rows.some(isIt)) {
      const { ancestors } = await ancestorsOf(session, id, at);
      if (route.params.id !== id) return;
      let branch = top;
      for (const ancestor of ancestors) {
        branch.wanted = ancestor.id;
        branch = expand(branch, ancestor.id);
      }
      branch.wanted = Number(id);
    }
    if (id !== undefined) sought = isIt;
    revealed = id;
  }

  /**
   * @param {string} key
   * @param {boolean} onTwisty
   */
  function clicked(key, onTwisty) {
    const row = rows.find((candidate) => candidate.key === key);
    if (!row) return;
    if (!('entity' in row)) turn(row);
    else if (onTwisty && row.isParent) setOpen(row, !row.branch.open.has(row.entity.id));
    else adjust({ id: (revealed = String(row.entity.id)) });
  }

  /** @param {PageRow} row */
  function turn({ branch, after }) {
    branch.after = after;
    sought = (row) => row.branch === branch && 'entity' in row;
    changed();
  }

  /**
   * @param {EntityRow} row
   * @param {boolean} open
   */
  function setOpen({ branch, entity }, open) {
    if (open) expand(branch, entity.id);
    else branch.open.delete(entity.id);
    changed();
  }

  function changed() {
    changes++;
    reload();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const index = [...element.children].indexOf(document.activeElement);
    const row = rows[index];
    const parent = row && 'entity' in row && row.isParent ? row : null;
    const isOpen = parent?.children !== undefined;
    /** @param {number} to */
    const focus = (to) => element.children[to]?.focus();
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowDown: () => focus(index + 1),
      ArrowUp: () => focus(index - 1),
      Home: () => focus(0),
      End: () => focus(rows.length - 1),
      ArrowRight: () => parent && (isOpen ? focus(index + 1) : setOpen(parent, true)),
      ArrowLeft: () =>
        parent && isOpen
          ? setOpen(parent, false)
          : focus(rows.findLastIndex(({ depth }, before) => before < index && depth < row.depth)),
      Enter: () => row && clicked(row.key, false),
    };
    if (!(event.key in actions) || event.altKey || event.metaKey) return;
    event.preventDefault();
    actions[event.key]();
  }

  return element;
}

/**
 * @param {Branch} branch
 * @param {number} id
 */
function expand(branch, id) {
  const children = branch.open.get(id) ?? newBranch();
  branch.open.set(id, children);
  return children;
}
