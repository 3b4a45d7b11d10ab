// The URL holds what is on screen: #/w/WORLD/VIEW?PARAMS. The params `id` and `at` carry over from view to view.

const REPLACE_DELAY_MS = 120;
const changes = new EventTarget();
const checks = new Set();
let here = location.hash;
let pendingReplace = null;

/** Where the user is. `world` is null on the list of worlds. */
export const route = parse(location.hash);

addEventListener('hashchange', () => {
  const wanted = location.hash;
  ifAllowed(
    wanted,
    () => arrive(wanted),
    () => history.pushState(null, '', here || '#/'),
  );
});
// A link to the address that the browser still shows would lead nowhere.
addEventListener('click', catchUp, { capture: true });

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

/** Until the signal aborts, `check(next)` may hold up a move by giving a promise of whether to go ahead. */
export function checkMoves(signal, check) {
  checks.add(check);
  signal.addEventListener('abort', () => checks.delete(check));
}

/** Moves to an address, as a step that Back undoes. */
export function go(href) {
  ifAllowed(href, () => {
    catchUp();
    if (href !== location.hash) history.pushState(null, '', href);
    arrive(href);
  });
}

/** Changes params of this view without adding a step. */
export function adjust(params) {
  const href = hereHref(params);
  ifAllowed(href, () => {
    // Browsers ration replaceState, and dragging the timeline would use up the ration.
    clearTimeout(pendingReplace?.timer);
    pendingReplace = { over: location.hash, timer: setTimeout(catchUp, REPLACE_DELAY_MS) };
    arrive(href);
  });
}

/** The names in a param such as `with=A,B`. */
export function listParam(name) {
  return [...new Set((route.params[name] ?? '').split(',').filter(Boolean))];
}

function ifAllowed(hash, move, stay = () => {}) {
  for (const check of checks) {
    const answer = check(parse(hash));
    if (answer) return void answer.then((allowed) => (allowed ? move() : stay()));
  }
  move();
}

// If the address has changed meanwhile, as by Back, its hashchange is on the way and must find it there.
function catchUp() {
  if (pendingReplace?.over === location.hash) history.replaceState(null, '', here);
  pendingReplace = null;
}

function arrive(hash) {
  here = hash;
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
