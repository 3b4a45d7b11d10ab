// @ts-check
// A world's status in words, for its card and its workspace.

import { grouped } from '../ui/format.js';

/** @import { Status } from '../types.js' */

/** @param {Status} status */
export function stateOf({ closed, problem, running, lastError }) {
  if (closed) return 'closed';
  if (problem) return problem.code === 'world_stuck' ? 'stuck' : 'unavailable';
  if (running) return 'running';
  return lastError ? 'failed' : 'paused';
}

/**
 * What its problem is, without advice on the server's options, or '' if it has none.
 *
 * @param {Status} status
 */
export function problemOf({ problem }) {
  return problem?.detail.replace(/ If [^.]* --[\w-]+\./, '') ?? '';
}

/**
 * By how many ticks the tables are behind, or '' if they are not.
 *
 * @param {Status} status
 */
export function lagOf({ tick, tableTick }) {
  return tableTick < tick ? `tables ${grouped(tick - tableTick)} behind` : '';
}
