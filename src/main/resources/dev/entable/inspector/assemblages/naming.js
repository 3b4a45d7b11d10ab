// @ts-check
// The dialogs that give a name to an assemblage or a child.

import { define, requireUnused } from '../definitions/define.js';
import { nameInput } from '../definitions/name-input.js';
import { adjustLater, samePage } from '../definitions/place.js';
import { objectOf } from '../json.js';
import { go, hereHref, route } from '../route.js';
import { ask } from '../ui/dialog.js';
import { labelled, select } from '../ui/parts.js';

/** @typedef {import('./edits.js').AssemblageEdits} Edits */
/** @typedef {Record<string, string>} Answers */

/**
 * @param {import('../types.js').Session} session
 * @param {{name: string}[]} outlines
 */
export function createAssemblage(session, outlines) {
  const isHere = samePage();
  return ask({
    title: 'New assemblage',
    body: [labelled('Name', nameInput('')), labelled('Extends', assemblageSelect(outlines))],
    action: 'Create',
    async submit(/** @type {Answers} */ { name, assemblage }) {
      const documentOf = async () => {
        await requireUnused(session, 'assemblage', name);
        return { assemblages: objectOf([[name, { extends: assemblage ? [assemblage] : [] }]]) };
      };
      await define(session, documentOf, { action: 'Create' });
      if (isHere(route)) go(hereHref({ name }));
    },
  });
}

/**
 * @param {Edits} edits
 * @param {string} former
 */
export function renameAssemblage(edits, former) {
  const adjust = adjustLater();
  return ask({
    title: `Rename ${former}`,
    body: labelled('Name', nameInput(former), 'Its entities, and the assemblages that use it, follow the new name.'),
    action: 'Rename',
    async submit(/** @type {Answers} */ { name }) {
      try {
        if (name !== former && (await edits.rename(name))) adjust({ name });
      } catch (cause) {
        if (/** @type {{code?: string}} */ (cause).code !== 'owned_by_game') throw cause;
        throw new Error(`The game spawns ${former} by that name. Rename it in the game, or extend it.`, { cause });
      }
    },
  });
}

/**
 * @param {Edits} edits
 * @param {string[]} path of its parent
 * @param {{name: string}[]} outlines
 */
export function addChild(edits, path, outlines) {
  return ask({
    title: 'Add a child',
    body: [
      labelled('Key', nameInput(''), 'Its label, and what an entity field calls it, after an @.'),
      labelled('Made from', assemblageSelect(outlines)),
    ],
    action: 'Add',
    submit: (/** @type {Answers} */ { name, assemblage }) => edits.addChild(path, name, assemblage || undefined),
  });
}

/** @param {{name: string}[]} outlines */
function assemblageSelect(outlines) {
  return select({ name: 'assemblage' }, [['', 'Nothing'], ...outlines.map(({ name }) => name).sort()]);
}
