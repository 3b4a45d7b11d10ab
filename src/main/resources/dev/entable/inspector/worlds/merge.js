// @ts-check
// Adds the entities of a save to the open world, and shows what came.

import { atMostOnce } from '../retry.js';
import { worldHref } from '../route.js';
import { ask, modal } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { counted } from '../ui/format.js';
import { button } from '../ui/parts.js';
import { saveInput } from './actions.js';
import { onlyIn, readDefinitions } from './definitions.js';
import { namesByCaption, someOf } from './summary.js';

/** @import { Session } from '../types.js' */
/** @import { Definitions } from './definitions.js' */
/** @typedef {{ ids: Record<string, number>, repairs?: string[] }} MergeReport */

/** @param {Session} session */
export function mergeSave(session) {
  /** @type {Definitions | undefined} */
  let before;
  return ask({
    title: `Merge a save into ${session.name}`,
    body: [
      saveInput(),
      h('p', 'Its entities are added under new ids, with the definitions that the world lacks. Nothing is replaced.'),
    ],
    action: 'Merge',
    /** @param {{ file: File }} fields */
    async submit({ file }) {
      // Not again for a second try, as the first may have brought definitions.
      before ??= await readDefinitions(session);
      const identity = [session.name, 'merge', file.name, file.size, file.lastModified];
      const report = await atMostOnce(identity, (headers) => session.write('POST', ['save'], file, {}, headers));
      session.forgetAssemblages();
      // The merge is done, so a failure here must not look like its refusal.
      const after = await readDefinitions(session).catch(() => null);
      showReport(session, file.name, report, onlyIn(after ?? before, before));
    },
  });
}

/**
 * @param {Session} session
 * @param {string} file
 * @param {MergeReport} report
 * @param {ReturnType<typeof onlyIn>} added
 */
function showReport(session, file, { ids, repairs = [] }, added) {
  const moves = Object.entries(ids);
  const [first, last] = [moves.at(0)?.[1], moves.at(-1)?.[1]];
  const href = worldHref(session.name, 'entities', { where: `id >= ${first} and id <= ${last}` });
  const close = () => dialog.close();
  const dialog = modal(
    'dialog',
    `Merged ${file}`,
    h(
      '.stack',
      h('h2', `Merged ${file}`),
      h('p', `Added ${counted(moves.length, 'entity', 'entities')} to ${session.name}.`),
      namesByCaption([
        ['Ids in the save, and now', someOf(moves.map(([from, to]) => `#${from}\u00a0→\u00a0#${to}`))],
        ['New components', someOf(added.components)],
        ['New assemblages', someOf(added.assemblages)],
        ['Repairs', repairs.join(' ')],
      ]),
      h(
        '.row.end',
        button('Close', close),
        first && h('a.button.primary', { href, onclick: close }, 'Show them'),
      ),
    ),
  );
}
