// Fetches only the rows on screen. The API pages by id and a scrollbar counts rows, so an index of bare ids translates
// between them. It reaches only as far down as the user has scrolled, and is renewed only when the rows have shifted.

import { MOST_SORTED } from './locate.js';

const MARGIN_ROWS = 20;
const LARGEST_PAGE = 10_000;
const SPARE_IDS = 500;
// A renewal is followed by a rest this many times as long, so a world that never stops spawning is not kept busy.
const REST_FACTOR = 5;

export class RowSource {
  #session;
  #onRenewed;
  #index = { filters: '', ids: [] };
  #renewableAt = 0;

  constructor(session, onRenewed) {
    this.#session = session;
    this.#onRenewed = onRenewed;
  }

  /** Gives `{total, start, items}`, where the items from row `start` on cover the range. */
  async load(query, { first, count }) {
    if (query.orderBy) return this.#loadSorted(query, first, count);
    const filters = { ...query, at: undefined };
    if (this.#index.filters !== JSON.stringify(filters)) this.#index = { filters: JSON.stringify(filters), ids: [] };
    const index = await this.#extend(this.#index, query, first - MARGIN_ROWS);
    const start = Math.max(0, Math.min(first - MARGIN_ROWS, index.ids.length));
    const page = { after: index.ids[start - 1], limit: count + 2 * MARGIN_ROWS };
    const { total, items } = await this.#session.read(['entities'], { ...query, ...page });
    const shifted = total !== index.total || (start < index.ids.length && items[0]?.id !== index.ids[start]);
    // The next load meets whatever refuses the renewal, and reports it.
    if (start > 0 && shifted) this.#renew(index, query, start).catch(() => {});
    return { total, start, items };
  }

  // Sorted matches are paged by their position, and so need no index.
  async #loadSorted(query, first, count) {
    const start = Math.max(0, Math.min(first - MARGIN_ROWS, MOST_SORTED));
    const page = { offset: start, limit: count + 2 * MARGIN_ROWS };
    const { total, items } = await this.#session.read(['entities'], { ...query, ...page });
    return { total, start, items };
  }

  async #renew(stale, query, rows) {
    const began = performance.now();
    if (began < this.#renewableAt) return;
    this.#renewableAt = Infinity;
    try {
      const fresh = await this.#extend({ filters: stale.filters, ids: [] }, query, rows);
      if (this.#index === stale) this.#index = fresh;
      this.#onRenewed();
    } finally {
      this.#renewableAt = performance.now() + REST_FACTOR * (performance.now() - began);
    }
  }

  async #extend(index, query, rows) {
    const { ids } = index;
    while (ids.length < rows) {
      const page = { after: ids.at(-1), limit: Math.min(LARGEST_PAGE, rows - ids.length + SPARE_IDS), select: '' };
      const { total, items, next } = await this.#session.read(['entities'], { ...query, ...page }, { exact: false });
      index.total ??= total;
      ids.push(...items.map(({ id }) => id));
      if (next === null) break;
    }
    return index;
  }
}
