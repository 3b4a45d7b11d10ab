// Changes to definitions that are given as text, and deletions.

import { adjust } from '../route.js';
import { ask, withConsent } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { counted } from '../ui/format.js';
import { checkbox, labelled } from '../ui/parts.js';
import { toast } from '../ui/toast.js';

const EXAMPLE = `components:
  Position: {fields: {x: double, y: double}}
assemblages:
  Ship: {components: {Position: {y: 2}}}`;

/** Asks for a JSON or YAML document of components and assemblages, and applies it. */
export function applyDefinitions(session) {
  return ask({
    title: 'Apply definitions',
    wide: true,
    body: [
      labelled('A JSON or YAML file', h('input', { name: 'file', type: 'file', accept: '.json,.yaml,.yml' })),
      labelled('Or its text', h('textarea.mono.source', { name: 'text', placeholder: EXAMPLE, spellcheck: false })),
      checkbox('Infer the components that nobody declared', { name: 'infer' }),
    ],
    action: 'Apply',
    submit({ file, text, infer }) {
      const isJson = file.name ? /\.json$/i.test(file.name) : /^\s*[{/]/.test(text);
      const body = new Blob([file.name ? file : text], { type: isJson ? 'application/json' : 'application/yaml' });
      return withConsent('Apply anyway', async (force) =>
        toast(summary(await session.write('POST', ['definitions'], body, { force, infer: infer && true }))),
      );
    },
  });
}

/** Deletes a 'component' or an 'assemblage', after asking. */
export function deleteDefinition(session, kind, name) {
  return ask({
    title: `Delete the ${kind} ${name}?`,
    body: h('p', 'If it is in use, you will be told where, and asked again.'),
    action: 'Delete',
    danger: true,
    async submit() {
      const remove = (force) => session.write('DELETE', [`${kind}s`, name], undefined, { force });
      if (await withConsent('Delete anyway', remove)) adjust({ name: null });
    },
  });
}

function summary(report) {
  const size = ({ components, assemblages }) => components.length + assemblages.length;
  const [created, updated, unchanged] = [report.created, report.updated, report.unchanged].map(size);
  return `${counted(created, 'definition')} created, ${updated} updated, ${unchanged} unchanged.`;
}
