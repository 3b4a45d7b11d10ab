// The URL holds what is on screen: #/w/WORLD/VIEW?PARAMS. The params `id` and `at` carry over from view to view.

const REPLACE_DELAY_MS = 120;
const changes = new EventTarget();
let pendingReplace;

/** Where the user is. `world` is null on the list of worlds. */
export const route = parse(location.hash);

addEventListener('hashchange', () => arrive(location.hash));

/** Calls a listener now, and after every move until the signal aborts. */
export function onRoute(signal, listener) {
  changes.addEventListener('change', listener, { signal });
  listener();
}

/** The address of a view of a world. */
export function worldHref(world, view = 'entities', params = {}) {
  const search = String(new URLSearchParams(Object.entries(params).filter(([, value]) => (value ?? '') !== '')));
  return `#/w/${world}/${view}${search && '?'}${search}`;
}

/** The address of another view of this world, at the same tick. */
export function viewHref(view, params = {}) {
  return worldHref(route.world, view, { at: route.params.at, ...params });
}

/** The address of this view with some params changed; null or '' removes one. */
export function hereHref(params) {
  return worldHref(route.world, route.view, { ...route.params, ...params });
}

/** Moves to an address, as a step that Back undoes. */
export function go(href) {
  if (href !== location.hash) history.pushState(null, '', href);
  arrive(href);
}

/** Changes params of this view without adding a step. */
export function adjust(params) {
  const href = hereHref(params);
  arrive(href);
  // Browsers ration replaceState, and dragging the timeline would use up the ration.
  pendingReplace = setTimeout(() => history.replaceState(null, '', href), REPLACE_DELAY_MS);
}

/** The names in a param such as `with=A,B`. */
export function listParam(name) {
  return [...new Set((route.params[name] ?? '').split(',').filter(Boolean))];
}

function arrive(hash) {
  clearTimeout(pendingReplace);
  Object.assign(route, parse(hash));
  changes.dispatchEvent(new Event('change'));
}

function parse(hash) {
  const [, world = null, view, search] = /^#\/w\/(\w+)\/?(\w*)\??(.*)$/.exec(hash) ?? [];
  const params = Object.fromEntries(new URLSearchParams(search));
  for (const name of ['id', 'at']) {
    if (!/^\d+$/.test(params[name])) delete params[name];
  }
  return { world, view: view || 'entities', params };
}
