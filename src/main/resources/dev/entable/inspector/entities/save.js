// @ts-check
// Downloads some entities as a partial save.

import { worldPath } from '../api.js';
import { download } from '../download.js';
import { entries } from '../json.js';
import { ask } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { chipPicker } from '../ui/picker.js';
import { warn } from '../ui/toast.js';
import { namesAt } from './past-names.js';

/** @import { Query, Session } from '../types.js' */

/**
 * @param {Session} session
 * @param {object} selection
 * @param {string} selection.title
 * @param {Query} selection.filters
 * @param {string} selection.file what the file's name says of it
 */
export function saveSelection(session, { title, filters, file }) {
  const { at } = session;
  const references = referenceFields(session);
  /** @type {string[]} */
  let followed = [];
  const follow = chipPicker({
    label: 'Follow',
    placeholder: 'no reference',
    options: () => [...references.keys()].map((name) => ({ name })),
    change: (/** @type {string[]} */ names) => follow.show((followed = names)),
  });
  follow.show(followed);
  return ask({
    title,
    body: [
      h(
        'p',
        'The file also holds all children, and the definitions that it needs. It can be merged into another world.',
      ),
      references.size > 0 && [
        follow.element,
        h(
          'small',
          'A followed field brings the entities at both of its ends. Other references to the outside are cleared.',
        ),
      ],
    ],
    action: 'Download',
    async submit() {
      const names = await namesAt(session, at);
      const fields = [...references]
        .filter(([name]) => followed.includes(name))
        .map(([, { component, field }]) => names.former(component, field))
        .map(({ component, field }) => `${component}.${field}`);
      const query = { ...names.query(filters), at, follow: fields.join(',') || null };
      await download(
        `${[session.name, at, file].filter(Boolean).join('-')}.sql`,
        worldPath(session.name, 'save'),
        query,
      );
      if (names.caveat) warn(`In the file’s selection, ${names.caveat}`);
    },
  });
}

/**
 * The stored fields that name entities, by `Component.field`.
 * @param {Session} session
 */
function referenceFields(session) {
  /** @type {Map<string, { component: string, field: string }>} */
  const references = new Map();
  for (const { name: component, fields, transient } of session.components.values()) {
    for (const [field, { type }] of entries(fields)) {
      if (!transient && ['entity', 'entities'].includes(type))
        references.set(`${component}.${field}`, { component, field });
    }
  }
  return references;
}
