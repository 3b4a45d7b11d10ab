// Fetches the map's dots, and nothing else of their entities.

import { route } from '../route.js';

const PAGE = 10_000;
const MOST_DOTS = 200_000;
const PALETTE = ['#5b7cfa', '#f0655a', '#22b07d', '#f0a020', '#b069e8', '#1fb2d0', '#ec6fb0', '#8fb029', '#b98355', '#8892a6'];

/**
 * Gives `{axes, total, count, groups}`, with a group `{name, colour, dots}` for each assemblage.
 * `colours` remembers each assemblage's colour from call to call.
 */
export async function loadDots(session, axes, colours) {
  const query = { with: axes.component, select: axes.component, where: route.params.where, at: session.at, limit: PAGE };
  const groups = new Map();
  let [count, read] = [0, 0];
  let page;
  do {
    page = await session.read(['entities'], { ...query, after: page?.next }, { exact: false });
    read += page.items.length;
    for (const { id, label, active, assemblage, components } of page.items) {
      const values = components[axes.component];
      const dot = { id, label: label ?? assemblage, active, x: Number(values[axes.x]), y: Number(values[axes.y]) };
      if (!Number.isFinite(dot.x) || !Number.isFinite(dot.y)) continue;
      if (!colours.has(assemblage)) colours.set(assemblage, PALETTE[colours.size % PALETTE.length]);
      if (!groups.has(assemblage)) groups.set(assemblage, { name: assemblage, colour: colours.get(assemblage), dots: [] });
      groups.get(assemblage).dots.push(dot);
      count++;
    }
  } while (page.next !== null && read < MOST_DOTS);
  const inOrder = [...colours.keys()].filter((name) => groups.has(name)).map((name) => groups.get(name));
  return { axes, total: page.total, count, groups: inOrder };
}
