// What can be done to a whole world, each with the question that it needs.

import { call } from '../access.js';
import { worldPath } from '../api.js';
import { download } from '../download.js';
import { TYPES } from '../fields/field-types.js';
import { ifLost } from '../retry.js';
import { go, route, worldHref } from '../route.js';
import { ask, withConsent } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { button, checkbox, labelled, select } from '../ui/parts.js';
import { attempt, toast } from '../ui/toast.js';

const UNKNOWN = 'The save may have been loaded all the same, wholly or not at all.';
const USUAL_HISTORY = 600;
const number = TYPES.double.read;

/** The props of a link to a game's page. A tab that a script opens starts with a copy of the token, and no other does. */
export const PLAY_TAB = { onclick: openTab, onauxclick: (event) => event.button === 1 && openTab(event) };

/** The address of the page on which a world is played, if its game has one. */
export function playHref(world, games) {
  const page = games.find(({ name }) => name === world.game)?.page;
  return page ? `${page}?world=${world.name}` : null;
}

export function createWorld(games) {
  const enter = entrance();
  return ask({
    title: 'New world',
    body: [
      nameInput(''),
      labelled('Game', select({ name: 'game' }, [['', 'None'], ...games.map(({ name }) => name)])),
      checkbox('Spawn the game’s starting entities', { name: 'populate', checked: true }),
      h(
        '.columns',
        clockInputs(60, USUAL_HISTORY),
        labelled('Seed', h('input', { name: 'seed', value: 0, required: true })),
      ),
    ],
    action: 'Create',
    async submit({ name, game, populate, seed, tickRate, history }) {
      const settings = { seed: number(seed), tickRate: number(tickRate), history: number(history) };
      await call('POST', '/worlds', {
        body: { name, ...settings, ...(game && { game, populate: Boolean(populate) }) },
      });
      enter(name);
    },
  });
}

export function editSettings(session) {
  const { name, status } = session;
  const speed = h('input', { name: 'speed', value: status.speed, required: true });
  async function close({ currentTarget }) {
    const dialog = currentTarget.closest('dialog');
    if (await closeWorld(name)) dialog.close();
  }
  return ask({
    title: `Settings of ${name}`,
    body: [
      h('.columns', clockInputs(status.tickRate, status.history), labelled('Speed', speed)),
      h(
        'p.muted',
        'The history is kept in memory; 0 turns it off. ',
        `A speed of 2 runs twice the ticks, each as long in the game as before. The seed is ${status.seed}.`,
      ),
      h('.row', button('Close the world…', close, { symbol: 'token' })),
    ],
    action: 'Save',
    submit(fields) {
      // Someone else may have changed the others meanwhile.
      const changed = Object.entries(fields).filter(([key, text]) => text !== String(status[key]));
      return session.write('PATCH', [], Object.fromEntries(changed.map(([key, text]) => [key, number(text)])));
    },
  });
}

export function keepHistory(session) {
  return attempt(() => session.write('PATCH', [], { history: USUAL_HISTORY }));
}

export function forkWorld(source, at) {
  const enter = entrance();
  return ask({
    title: at === undefined ? `Fork ${source}` : `Fork ${source} at tick ${grouped(at)}`,
    body: [h('p', 'The fork is an independent copy, and starts paused.'), nameInput(`${source.slice(0, 35)}_fork`)],
    action: 'Fork',
    async submit({ name }) {
      await call('POST', '/worlds', { body: { name, forkOf: source, at: at && number(at) } });
      enter(name);
    },
  });
}

export function closeWorld(name) {
  return ask({
    title: `Close ${name}?`,
    body: [
      h('p', 'The server lets go of its tables until you open it again. On PostgreSQL, a SQL tool can then edit them.'),
      h('p', 'Its players are cut off. Its history, its transient state and its waiting events are dropped.'),
    ],
    action: 'Close the world',
    danger: true,
    submit: () => call('POST', worldPath(name, 'close')),
  });
}

export function openWorld(name) {
  return attempt(() => call('POST', worldPath(name, 'open')));
}

export function deleteWorld(name) {
  return ask({
    title: `Delete ${name}?`,
    body: h(
      'p',
      'Its entities, definitions and tables are deleted for good. Download a save first if you may want it back.',
    ),
    action: 'Delete',
    danger: true,
    submit: () => call('DELETE', worldPath(name)),
  });
}

export function downloadSave(name, at) {
  const file = at === undefined ? `${name}.sql` : `${name}-${at}.sql`;
  return attempt(() => download(file, worldPath(name, 'save'), { at }));
}

/** Loads a save into the named world, or asks for a name. */
export function uploadSave(replaced) {
  const enter = entrance();
  return ask({
    title: replaced ? `Replace ${replaced} by a save` : 'Upload a save',
    body: [
      saveInput(),
      replaced ? h('p', `All that ${replaced} holds now is lost, unless the save is refused.`) : nameInput(''),
    ],
    action: replaced ? 'Replace' : 'Upload',
    danger: Boolean(replaced),
    async submit({ file, name = replaced }) {
      if (!replaced && (await call('GET', '/worlds')).items.some((world) => world.name === name)) {
        throw new Error(`The world '${name}' exists. Choose another name, or replace it from its card.`);
      }
      return withConsent('Replace anyway', async (force) => {
        const loading = call('PUT', worldPath(name, 'save'), { body: file, query: { force } });
        const { repairs = [] } = await loading.catch(ifLost(UNKNOWN));
        enter(name);
        if (!repairs.length) toast(`Loaded ${file.name} into ${name}.`);
        else showRepairs(file.name, repairs);
      });
    },
  });
}

export function saveInput() {
  return labelled(
    'File',
    h('input', { name: 'file', type: 'file', required: true }),
    'A save, gzipped or not, or a dump of one by SQLite, PostgreSQL or H2.',
  );
}

function openTab(event) {
  event.preventDefault();
  window.open(event.currentTarget.href);
}

/** Gives `enter(name)`, which goes to that world unless the user has gone elsewhere meanwhile. */
function entrance() {
  const { world, view } = route;
  return (name) => route.world === world && route.view === view && go(worldHref(name));
}

function showRepairs(file, repairs) {
  const body = h(
    'ul',
    repairs.map((repair) => h('li', repair)),
  );
  ask({ title: `Loaded ${file}, with repairs`, body, action: 'Close', cancellable: false, submit() {} });
}

function nameInput(value) {
  const input = h('input', {
    name: 'name',
    value,
    required: true,
    pattern: '[a-z][a-z0-9_]{0,39}',
    autocomplete: 'off',
  });
  return labelled('Name', input, 'Lower-case letters, digits and _, starting with a letter.');
}

function clockInputs(tickRate, history) {
  return [
    labelled('Ticks a second', h('input', { name: 'tickRate', value: tickRate, required: true })),
    labelled('Ticks of history', h('input', { name: 'history', value: history, required: true })),
  ];
}
