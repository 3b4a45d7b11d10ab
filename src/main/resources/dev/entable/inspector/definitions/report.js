// @ts-check
// What a change to definitions would do, or has done.

import { h } from '../ui/dom.js';
import { counted, firstOf } from '../ui/format.js';

/** @typedef {{components: string[], assemblages: string[]}} Names */
/**
 * @typedef {object} Report
 * @property {Names} created
 * @property {Names} updated
 * @property {Names} unchanged
 * @property {{entities: number, kept: number}} [propagated]
 * @property {string[]} [warnings]
 */

const MOST_NAMED = 40;

/** @param {Names} names */
export function namesIn({ components, assemblages }) {
  return [...components, ...assemblages];
}

/**
 * A dry run, for the user to confirm.
 * @param {Report} report
 */
export function reportView({ created, updated, unchanged, propagated, warnings = [] }) {
  const untouched = namesIn(unchanged).length;
  return [
    h(
      'dl.report',
      named('Creates', namesIn(created)),
      named('Changes', namesIn(updated)),
      untouched > 0 && line('Leaves', `${counted(untouched, 'definition')} unchanged`),
      propagated && line('Reaches', h('strong', counted(propagated.entities, 'entity', 'entities'))),
      propagated && line('Keeps', h('strong', counted(propagated.kept, 'value')), ' that entities have changed'),
    ),
    warnings.map((text) => h('p.note', text)),
    h('p.muted', 'Nothing has changed yet.'),
  ];
}

/**
 * What was done, in a sentence or two.
 * @param {Report} report
 */
export function summary({ created, updated, unchanged, propagated }) {
  const [made, changed, left] = [created, updated, unchanged].map((names) => namesIn(names).length);
  const definitions = `${counted(made, 'definition')} created, ${changed} updated, ${left} unchanged.`;
  return propagated ? `${definitions} ${propagation(propagated)}` : definitions;
}

/** @param {{entities: number, kept: number}} propagated */
export function propagation({ entities, kept }) {
  return `${counted(entities, 'entity', 'entities')} changed, ${counted(kept, 'value')} kept.`;
}

/**
 * @param {string} caption
 * @param {string[]} names
 */
function named(caption, names) {
  return names.length > 0 && line(caption, firstOf(names, MOST_NAMED));
}

/**
 * @param {string} caption
 * @param {unknown[]} content
 */
function line(caption, ...content) {
  return [h('dt.muted', caption), h('dd', content)];
}
