// @ts-check
// Rewinds a world, after naming what goes.

import { TYPES } from '../fields/field-types.js';
import { adjust, route } from '../route.js';
import { ask } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { counted, entityName, grouped } from '../ui/format.js';
import { problem } from '../ui/parts.js';
import { differing, onlyIn, readDefinitions } from './definitions.js';
import { MOST_NAMED, namesByCaption, someOf } from './summary.js';

/** @import { Page, Session } from '../types.js' */

/** @param {Session} session */
export async function rewindWorld(session) {
  const { at, name } = session;
  const stillThere = () => route.world === name && session.at === at;
  const losses = await compare(session, at).catch((error) => [
    h('p', 'The entities and definitions go back too, but the inspector could not find out which.'),
    problem(error),
  ]);
  if (!stillThere()) return;
  const ticks = counted(session.status.tick - Number(at), 'tick');
  await ask({
    title: `Rewind ${name} to tick ${grouped(at)}?`,
    body: [
      h('p', `This discards the ${ticks} after it and every edit since, in the tables too. To keep them, fork instead.`),
      losses,
      h('p.muted', 'Transient state is dropped.'),
    ],
    action: 'Rewind',
    danger: true,
    async submit() {
      await session.write('POST', ['rewind'], { tick: TYPES.long.read(at) });
      if (stillThere()) adjust({ at: null });
    },
  });
}

/**
 * @param {Session} session
 * @param {string} at
 */
async function compare(session, at) {
  const [past, now, spawned] = await Promise.all([
    readDefinitions(session, at),
    readDefinitions(session),
    spawnedSince(session, at),
  ]);
  const entities = spawned.items.map(entityName);
  const changed = [...differing(now.components, past.components), ...differing(now.assemblages, past.assemblages)];
  return namesByCaption([
    ...captioned(onlyIn(now, past), 'that go'),
    ['Entities that go', someOf(entities, spawned.total)],
    ['Definitions that change back', someOf(changed)],
    ...captioned(onlyIn(past, now), 'that come back'),
  ]);
}

/**
 * Ids only rise, so these are the entities above the highest id of that tick.
 *
 * @param {Session} session
 * @param {string} at
 * @returns {Promise<Page>}
 */
async function spawnedSince(session, at) {
  /** @type {Page} */
  const { items } = await session.read(['entities'], { at, orderBy: 'id desc', select: '', limit: 1 });
  return session.read(['entities'], { where: items[0] && `id > ${items[0].id}`, select: '', limit: MOST_NAMED });
}

/**
 * @param {ReturnType<typeof onlyIn>} names
 * @param {string} fate
 * @returns {[string, string][]}
 */
function captioned({ components, fields, assemblages }, fate) {
  return [
    [`Components ${fate}`, someOf(components)],
    [`Fields ${fate}`, someOf(fields)],
    [`Assemblages ${fate}`, someOf(assemblages)],
  ];
}
