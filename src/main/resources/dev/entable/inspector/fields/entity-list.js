// @ts-check
// The value of an `entities` field as text and as links. In an assemblage, an item may also be a child's "@name".

import { parseExact, stringify } from '../json.js';
import { h } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { entityLink } from '../ui/parts.js';

const MOST_LINKS = 24;

/** @param {unknown[]} items */
export function formatList(items) {
  return items.every((item) => /^[^\s,]+$/.test(String(item))) ? items.join(', ') : stringify(items);
}

/**
 * Reads "3, 5", "#3 #5" or a JSON list. What is no id goes as a string, for the server to accept or explain.
 * @param {string} text
 * @returns {unknown}
 */
export function readList(text) {
  if (text.trim().startsWith('[')) return parseExact(text);
  const items = text.match(/[^\s,]+/g) ?? [];
  return items.map((item) => (/^#?[1-9]\d*$/.test(item) ? parseExact(item.replace('#', '')) : item));
}

/** @param {unknown[] | null} items */
export function listLinks(items) {
  const ids = (items ?? []).filter((item) => typeof item === 'number');
  const more = ids.length - MOST_LINKS;
  return [ids.slice(0, MOST_LINKS).map(entityLink), more > 0 && h('small', `and ${grouped(more)} more`)];
}
