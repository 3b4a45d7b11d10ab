// What can be done to a whole world, each with the question that it needs.

import { authorized, call } from '../access.js';
import { send, worldPath } from '../api.js';
import { TYPES } from '../fields/editor.js';
import { adjust, go, worldHref } from '../route.js';
import { ask } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { checkbox, labelled, select } from '../ui/parts.js';
import { attempt, toast } from '../ui/toast.js';

const USUAL_HISTORY = 600;
const DOWNLOAD_MS = 60_000;
const number = TYPES.double.read;

/** The address of the page on which a world is played, if its game has one. */
export function playHref(world, games) {
  const page = games.find(({ name }) => name === world.game)?.page;
  return page ? `${page}?world=${world.name}` : null;
}

export function createWorld(games) {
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
      go(worldHref(name));
    },
  });
}

export function editSettings(session) {
  return ask({
    title: `Settings of ${session.name}`,
    body: [
      h('.columns', clockInputs(session.status.tickRate, session.status.history)),
      h('p.muted', `The history is kept in memory; 0 turns it off. The seed is ${session.status.seed}.`),
    ],
    action: 'Save',
    submit: ({ tickRate, history }) =>
      session.write('PATCH', [], { tickRate: number(tickRate), history: number(history) }),
  });
}

export function keepHistory(session) {
  return attempt(() => session.write('PATCH', [], { history: USUAL_HISTORY }));
}

export function forkWorld(source, at) {
  return ask({
    title: at === undefined ? `Fork ${source}` : `Fork ${source} at tick ${grouped(at)}`,
    body: [h('p', 'The fork is an independent copy, and starts paused.'), nameInput(`${source.slice(0, 35)}_fork`)],
    action: 'Fork',
    async submit({ name }) {
      await call('POST', '/worlds', { body: { name, forkOf: source, at: at && number(at) } });
      go(worldHref(name));
    },
  });
}

export function rewindWorld(session) {
  const { at, name, status } = session;
  return ask({
    title: `Rewind ${name} to tick ${grouped(at)}?`,
    body: h(
      'p',
      `This discards the ${counted(status.tick - at, 'tick')} after it, in the tables too. To keep them, fork instead.`,
    ),
    action: 'Rewind',
    danger: true,
    async submit() {
      await session.write('POST', ['rewind'], { tick: number(at) });
      adjust({ at: null });
    },
  });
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
  return attempt(async () => {
    // A plain link could not carry the token.
    const response = await authorized(() => send('GET', worldPath(name, 'save'), { query: { at } }));
    const href = URL.createObjectURL(await response.blob());
    h('a', { href, download: at === undefined ? `${name}.sql` : `${name}-${at}.sql` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  });
}

/** Loads a save into the named world, or asks for a name. */
export function uploadSave(replaced) {
  return ask({
    title: replaced ? `Replace ${replaced} by a save` : 'Upload a save',
    body: [
      labelled(
        'File',
        h('input', { name: 'file', type: 'file', required: true }),
        'A save, gzipped or not, or a dump of one by SQLite, PostgreSQL or H2.',
      ),
      replaced ? h('p', `All that ${replaced} holds now is lost, unless the save is refused.`) : nameInput(''),
    ],
    action: replaced ? 'Replace' : 'Upload',
    danger: Boolean(replaced),
    async submit({ file, name = replaced }) {
      if (!replaced && (await call('GET', '/worlds')).items.some((world) => world.name === name)) {
        throw new Error(`The world '${name}' exists. Choose another name, or replace it from its card.`);
      }
      const { repairs = [] } = await call('PUT', worldPath(name, 'save'), { body: file });
      go(worldHref(name));
      if (!repairs.length) toast(`Loaded ${file.name}.`);
      else showRepairs(file.name, repairs);
    },
  });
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
