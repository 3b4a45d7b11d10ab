// One component's values, as entities, assemblages and the spawn form show them.

import { entries, mergePatch, stringify } from '../json.js';
import { viewHref } from '../route.js';
import { h } from '../ui/dom.js';
import { componentMarks } from '../ui/marks.js';
import { iconButton, link, tinted } from '../ui/parts.js';
import { attempt } from '../ui/toast.js';
import { fieldEditor } from './editor.js';

/**
 * The fields that some values have, each with its `name`. The definition can lag behind the values; a field that it
 * does not describe is shown as JSON.
 */
export function fieldsOf({ components }, component, values) {
  const defined = components.get(component)?.fields ?? Object.create(null);
  return entries(values).map(([name]) => ({ type: 'json', ...defined[name], name }));
}

/** What to send so that a field goes `from` one value `to` another. See `mergePatch` for `earlier`. */
export function patchOf(session, component, field, from, to, earlier) {
  return session.components.get(component)?.fields?.[field]?.merge ? mergePatch(from, to, earlier) : to;
}

/** Changes when the card of these values has to be built anew. */
export function cardKey({ components }, component, values) {
  const { transient = false, audited = false } = components.get(component) ?? {};
  return stringify([
    component,
    transient,
    audited,
    fieldsOf({ components }, component, values).map(({ name, type, values: choices, optional }) => [
      name,
      type,
      choices ?? [],
      optional ?? false,
    ]),
  ]);
}

/**
 * `commit(field, value)` and `remove()` make the changes. `annotate(field)` may give `{beside, below}`, elements for
 * that field's row. The component's `definition` gives it its marks. Gives `{element, show(values, readOnly)}`.
 */
export function componentCard(name, fields, { commit, remove, definition, annotate = () => ({}) }) {
  const editors = fields.map((field) =>
    fieldEditor(field, `${name}.${field.name}`, (value) => commit(field.name, value)),
  );
  const removal = iconButton('close', `Remove ${name}`, () => attempt(remove));
  const rows = fields.map((field, index) => {
    const { beside, below } = annotate(field);
    const title = [`${field.name}: ${field.type}`, field.description].filter(Boolean).join('\n');
    return h('.field', h('span.field-name', { title }, breakable(field.name)), editors[index].element, beside, below);
  });
  const heading = link('a', () => viewHref('components', { name }), name);
  const header = h(
    'header',
    h('h3', heading),
    !fields.length && h('small', 'tag'),
    componentMarks(definition),
    removal,
  );
  return {
    element: tinted(h('section.card', header, rows), name),
    show(values, readOnly = false) {
      removal.disabled = readOnly;
      fields.forEach((field, index) => editors[index].show(values[field.name], readOnly));
    },
  };
}

/** Lets a long camelCase or snake_case name wrap between its words. */
function breakable(name) {
  return name.split(/(?<=[a-z_])(?=[A-Z])|(?<=_)/).map((word) => [word, h('wbr')]);
}
