// Fetches only the rows on screen. The API pages by id and a scrollbar counts rows, so a list of bare ids translates
// between them. It reaches only as far down as the user has scrolled, and is renewed only when the rows have shifted.

const MARGIN_ROWS = 20;
const LARGEST_PAGE = 10_000;
const SMALLEST_PAGE = 500;
const REST_FACTOR = 5;

export class RowSource {
  #session;
  #key = '';
  #ids = [];
  #total = 0;
  #shifted = false;
  #renewableAt = 0;

  constructor(session) {
    this.#session = session;
  }

  /** Gives `{total, start, items}`, where the items from row `start` on cover the range. */
  async load(filters, { first, count }) {
    const query = { ...filters, at: this.#session.at };
    const key = JSON.stringify([query, this.#session.status.epoch]);
    if (key !== this.#key || (this.#shifted && performance.now() > this.#renewableAt)) {
      this.#key = key;
      this.#ids = [];
    }
    await this.#extend(query, first - MARGIN_ROWS);
    const start = Math.max(0, Math.min(first - MARGIN_ROWS, this.#ids.length));
    const limit = count + 2 * MARGIN_ROWS;
    const { total, items } = await this.#session.read(['entities'], { ...query, after: this.#ids[start - 1], limit });
    this.#shifted = total !== this.#total || (start < this.#ids.length && items[0]?.id !== this.#ids[start]);
    return { total, start, items };
  }

  async #extend(query, rows) {
    const began = performance.now();
    while (this.#ids.length < rows) {
      const limit = Math.min(LARGEST_PAGE, rows - this.#ids.length + SMALLEST_PAGE);
      const page = await this.#session.read(
        ['entities'], { ...query, select: '', after: this.#ids.at(-1), limit }, { exact: false });
      if (!this.#ids.length) this.#total = page.total;
      this.#ids.push(...page.items.map(({ id }) => id));
      this.#renewableAt = performance.now() + REST_FACTOR * (performance.now() - began);
      if (page.next === null) return;
    }
  }
}
