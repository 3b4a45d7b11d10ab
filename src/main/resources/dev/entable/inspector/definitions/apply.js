// Changes to definitions that are given as text, and deletions.

import { ask, withConsent } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { checkbox, iconButton, labelled } from '../ui/parts.js';
import { toast } from '../ui/toast.js';
import { define } from './define.js';
import { mediaTypeOf, requireUnchanged, SHEET } from './files.js';
import { adjustLater } from './place.js';
import { namesIn, summary } from './report.js';

const EXAMPLE = `components:
  Position: {fields: {x: double, y: double}}
assemblages:
  Ship: {components: {Position: {y: 2}}}`;

/** Asks for a JSON or YAML document or a sheet, and applies it. A sheet, and what replaces anything, is shown first. */
export function applyDefinitions(session) {
  const chooser = h('input', { name: 'file', type: 'file', accept: '.json,.yaml,.yml,.csv,.tsv' });
  const written = h('textarea.mono.source', { name: 'text', placeholder: EXAMPLE, spellcheck: false });
  return ask({
    title: 'Apply definitions',
    wide: true,
    lines: true,
    unsaved: { what: 'the text', changed: () => written.value.trim() !== '' },
    body: [
      h(
        '.row.chooser',
        labelled('A JSON or YAML file, or a CSV sheet of assemblages', chooser),
        iconButton('close', 'Remove the file', () => (chooser.value = '')),
      ),
      labelled('Or its text', written),
      checkbox('Infer the components that nobody declared', { name: 'infer' }),
      checkbox('Propagate changes to existing entities', {
        name: 'propagate',
        disabled: Boolean(session.frozen),
      }),
    ],
    action: 'Apply',
    async submit({ text, infer, propagate }) {
      const [file] = chooser.files;
      if (file && text.trim()) throw new Error('There is both a file and a text. Remove the file, or clear the text.');
      if (!file && !text.trim()) throw new Error('There is nothing to apply. Choose a file, or write its text.');
      const type = mediaTypeOf(file, text);
      const documentOf = async () => {
        if (file) await requireUnchanged(file);
        return new Blob([file ?? text], { type });
      };
      const report = await define(session, documentOf, {
        action: 'Apply',
        query: { infer: infer && true, propagate: propagate && true },
        preview: {
          title: `Apply ${file?.name ?? 'the text'}?`,
          when: ({ updated }) => type === SHEET || namesIn(updated).length > 0,
        },
      }).catch((error) => {
        // A sheet's problems name their rows themselves.
        if (type === SHEET) [error, ...(error.errors ?? [])].forEach((each) => delete each.line);
        throw error;
      });
      if (report) toast(summary(report));
      return Boolean(report);
    },
  });
}

/** Deletes a 'component' or an 'assemblage', after asking. `deleted()` is called before its page is left. */
export function deleteDefinition(session, kind, name, deleted = () => {}) {
  const adjust = adjustLater();
  return ask({
    title: `Delete the ${kind} ${name}?`,
    body: h('p', 'If it is in use, you will be told where, and asked again.'),
    action: 'Delete',
    danger: true,
    async submit() {
      const remove = (force) => session.write('DELETE', [`${kind}s`, name], undefined, { force });
      if (!(await withConsent('Delete anyway', remove))) return;
      deleted();
      adjust({ name: null });
    },
  });
}
