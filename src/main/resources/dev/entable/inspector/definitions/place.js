// @ts-check
// Which definition is on screen, for what must not act on another.

import { adjust, route } from '../route.js';

/** @typedef {import('../unsaved.js').Route} Route */

/**
 * Gives a test for whether a route shows the page that is on screen now. The open entity and the tick do not count.
 * @returns {(other: Route) => boolean}
 */
export function samePage() {
  const page = pageOf(route);
  return (other) => pageOf(other) === page;
}

/**
 * Gives an `adjust` to call after an answer, which does nothing once the user has left the page that is on screen now.
 * @returns {(params: Record<string, string | null>) => void}
 */
export function adjustLater() {
  const isSame = samePage();
  return (params) => {
    if (isSame(route)) adjust(params);
  };
}

/** @param {Route} route */
function pageOf({ world, view, params }) {
  return JSON.stringify([world, view, params.name, params.new]);
}
