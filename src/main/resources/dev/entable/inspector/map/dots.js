// Fetches the map's dots, and nothing else of their entities.

import { namesAt } from '../entities/past-names.js';
import { route } from '../route.js';

const PAGE = 10_000;
const MOST_DOTS = 200_000;
const PALETTE = ['#5b7cfa', '#f0655a', '#22b07d', '#f0a020', '#b069e8', '#1fb2d0', '#ec6fb0', '#8fb029', '#b98355'];
const OTHERS = { name: 'others', colour: '#8892a6' };

/**
 * Gives `{axes, total, count, groups, defined, caveat}`, with a group `{name, colour, dots}` for each assemblage.
 * `kinds` is a Map that remembers their colours from call to call; those beyond the palette share one.
 */
export async function loadDots(session, axes, kinds) {
  const { at, where } = route.params;
  const names = await namesAt(session, at);
  const query = { ...names.query({ with: axes.component, select: axes.component, where }), at, limit: PAGE };
  const [{ component, field: fieldX }, { field: fieldY }] = [axes.x, axes.y].map((field) =>
    names.former(axes.component, field),
  );
  if (!names.components.has(component)) return { axes, total: 0, count: 0, groups: [], defined: false, caveat: '' };
  const groups = new Map();
  let [count, read] = [0, 0];
  let page;
  do {
    page = await session.read(['entities'], { ...query, after: page?.next }, { exact: false });
    read += page.items.length;
    for (const { id, label, active, assemblage, components } of page.items) {
      const values = components[component];
      const [x, y] = [Number(values[fieldX] ?? NaN), Number(values[fieldY] ?? NaN)];
      const dot = { id, label: label ?? assemblage, active, x, y };
      if (!Number.isFinite(dot.x) || !Number.isFinite(dot.y)) continue;
      if (!kinds.has(assemblage) && kinds.size < PALETTE.length)
        kinds.set(assemblage, { name: assemblage, colour: PALETTE[kinds.size] });
      const kind = kinds.get(assemblage) ?? OTHERS;
      if (!groups.has(kind)) groups.set(kind, { ...kind, dots: [] });
      groups.get(kind).dots.push(dot);
      count++;
    }
  } while (page.next !== null && read < MOST_DOTS);
  const inOrder = [...kinds.values(), OTHERS].flatMap((kind) => groups.get(kind) ?? []);
  return { axes, total: page.total, count, groups: inOrder, defined: true, caveat: names.caveat };
}
