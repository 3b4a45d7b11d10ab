// @ts-check
// Names what a change to a whole world touches.

import { h } from '../ui/dom.js';
import { firstOf } from '../ui/format.js';

export const MOST_NAMED = 12;

/**
 * "A, B and 3 more".
 *
 * @param {string[]} names
 * @param {number} [total] if there are more than are given
 */
export function someOf(names, total = names.length) {
  return firstOf(names, MOST_NAMED, total);
}

/**
 * A list of captions, each with its text. Those without one are left out.
 *
 * @param {[caption: string, text: string][]} lines
 */
export function namesByCaption(lines) {
  const given = lines.filter(([, text]) => text);
  return (
    given.length > 0 &&
    h(
      'dl.summary',
      given.map(([caption, text]) => h('div', h('dt', caption), h('dd', text))),
    )
  );
}
