// @ts-check
// Rewinds a world, after naming what goes.

import { TYPES } from '../fields/field-types.js';
import { adjust, route } from '../route.js';
import { ask } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { problem } from '../ui/parts.js';
import { readOutline } from './outline.js';
import { MOST_NAMED, namesByCaption, someOf } from './summary.js';

/** @import { Session } from '../types.js' */
/** @import { Outline } from './outline.js' */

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
  const [past, now] = await Promise.all([readOutline(session.name, at), readOutline(session.name)]);
  /** @type {{ total: number, items: { id: number, label?: string, assemblage?: string }[] }} */
  const spawned = await session.read(['entities'], { where: `id >= ${past.nextId}`, select: '', limit: MOST_NAMED });
  const entities = spawned.items.map(({ id, label, assemblage }) => `#${id} ${label ?? assemblage ?? ''}`.trim());
  const changed = [...differing(now.components, past.components), ...differing(now.assemblages, past.assemblages)];
  return namesByCaption([
    ...onlyIn(now, past, 'that go'),
    ['Entities that go', someOf(entities, spawned.total)],
    ['Definitions that change back', someOf(changed)],
    ...onlyIn(past, now, 'that come back'),
  ]);
}

/**
 * @param {Outline} one
 * @param {Outline} other
 * @param {string} fate
 * @returns {[string, string][]}
 */
function onlyIn(one, other, fate) {
  const fields = [...one.fields].flatMap(([component, names]) =>
    names.filter((name) => other.fields.get(component)?.includes(name) === false).map((name) => `${component}.${name}`),
  );
  return [
    [`Components ${fate}`, someOf([...one.components.keys()].filter((name) => !other.components.has(name)))],
    [`Fields ${fate}`, someOf(fields)],
    [`Assemblages ${fate}`, someOf([...one.assemblages.keys()].filter((name) => !other.assemblages.has(name)))],
  ];
}

/**
 * @param {Map<string, string>} one
 * @param {Map<string, string>} other
 */
function differing(one, other) {
  return [...one.keys()].filter((name) => other.has(name) && other.get(name) !== one.get(name));
}
