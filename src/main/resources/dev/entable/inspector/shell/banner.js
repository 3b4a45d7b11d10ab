// Says when the world on screen is not simply the live one: unreachable, closed, stuck, in the past, or failed.

import { request } from '../api.js';
import { adjust, go, onRoute, viewHref } from '../route.js';
import { fill, h, slot } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { button, forPage, link } from '../ui/parts.js';
import { forkWorld, openWorld } from '../worlds/actions.js';
import { rewindWorld } from '../worlds/rewind.js';
import { problemOf, stateOf } from './status.js';

export function banner(session, signal) {
  const element = h('div', { role: 'status' });
  const show = slot(element);

  function render() {
    const { error, status, at, readOnly } = session;
    if (error?.code === 'world_closed') show(`closed ${readOnly}`, () => closed(session));
    else if (error) show(error.message, () => (error.status === 307 ? elsewhere(session.name) : unreachable(error)));
    else if (status?.problem) show(status.problem.detail, () => troubled(status));
    else if (status && at !== undefined) {
      const kept = at >= status.oldestTick && at <= status.tick;
      show(`${at} ${kept} ${readOnly}`, () => (kept ? past(session) : forgotten(at)));
    } else show(JSON.stringify(status?.lastError), () => status?.lastError && failed(status.lastError));
  }

  session.on('status', signal, render);
  onRoute(signal, render);
  return element;
}

/** The banner for a server or a world that does not answer. */
export function unreachable(error) {
  if (error.status === 404)
    return line(
      'bad',
      'No such world.',
      error.message,
      button('See all worlds', () => go('#/')),
    );
  const title = error.status ? 'Unavailable.' : 'Disconnected.';
  return line('bad', title, `${forPage(error.message)} The inspector keeps trying.`);
}

// A script cannot read where a redirect leads, so the address comes from the list of worlds.
function elsewhere(name) {
  const way = h('span');
  request('GET', '/worlds').then(
    ({ items }) => {
      const owner = items.find((world) => world.name === name)?.owner;
      if (!/^https?:/.test(owner)) return;
      const there = () => `${owner.replace(/\/+$/, '')}/${location.hash}`;
      fill(way, link('a.button.primary', there, `Open it on ${new URL(owner).host}`));
    },
    (error) => fill(way, error.message),
  );
  return line('bad', 'Another server owns this world.', 'Only its owner can show it or change it.', way);
}

function closed({ name, readOnly }) {
  return line(
    'calm',
    'This world is closed.',
    'It cannot be viewed or run until it is opened.',
    button('Open the world', () => openWorld(name), { kind: 'primary', disabled: readOnly }),
  );
}

function troubled(status) {
  return line('bad', stateOf(status) === 'stuck' ? 'Stuck.' : 'Unavailable.', problemOf(status));
}

function past(session) {
  const disabled = session.readOnly;
  return line(
    'past',
    `Viewing tick ${grouped(session.at)}.`,
    'The past is read-only.',
    button('Fork from here', () => forkWorld(session.name, session.at), { symbol: 'fork', disabled }),
    button('Rewind to here', () => rewindWorld(session), { symbol: 'rewind', disabled }),
    backToLive(),
  );
}

function forgotten(at) {
  return line('past', `Tick ${grouped(at)} is not in the history.`, 'Choose another on the timeline.', backToLive());
}

function failed({ system, tick, cause }) {
  return line(
    'bad',
    `The system ${system} failed in tick ${grouped(tick)}, which was undone.`,
    `${cause} — Fix the data or switch the system off, then run again.`,
    link('a.button', () => viewHref('systems'), 'See systems'),
  );
}

function backToLive() {
  return button('Back to live', () => adjust({ at: null }), {
    kind: 'primary',
    'data-key': 'l',
    title: 'Back to live (L)',
  });
}

function line(kind, title, text, ...actions) {
  return h(`.banner.${kind}`, h('p', h('strong', title), ' ', text), actions);
}
