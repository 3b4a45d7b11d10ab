// @ts-check
// Destroys an entity, after naming what goes with it.

import { adjust } from '../route.js';
import { ask } from '../ui/dialog.js';
import { fill, h } from '../ui/dom.js';
import { problem } from '../ui/parts.js';
import { dependants } from './dependants.js';

/** @import { Session } from '../types.js' */

/**
 * @param {Session} session
 * @param {string} id
 * @param {AbortSignal} signal aborts when the entity's panel goes
 */
export async function confirmDestroy(session, id, signal) {
  const body = h('.stack');
  /** How many others the user has been told will go. Infinity if they were told that nobody knows. */
  let told = Infinity;
  try {
    const { destroyed, content } = await dependants(session, [Number(id)]);
    told = destroyed;
    fill(body, content ?? h('p', 'It has no children, and no other entity refers to it.'));
  } catch (error) {
    const text = 'What depends on it could not be read. Its children go with it, and so may entities that refer to it.';
    fill(body, h('p', text), problem(error));
  }
  if (signal.aborted || session.frozen) return;

  // It asks again only once, or an entity that gains children all the time could never be destroyed.
  async function hasGrown() {
    if (told === Infinity) return false;
    const { destroyed, content } = await dependants(session, [Number(id)]);
    if (destroyed <= told) return false;
    told = Infinity;
    fill(body, h('p.note', { role: 'alert' }, 'More depends on it by now. Nothing has been destroyed yet.'), content);
    return true;
  }

  ask({
    title: `Destroy entity ${id}?`,
    body,
    action: 'Destroy',
    danger: true,
    async submit() {
      if (await hasGrown()) return false;
      await session.write('DELETE', ['entities', id]);
      if (!signal.aborted) adjust({ id: null });
      return true;
    },
  });
}
