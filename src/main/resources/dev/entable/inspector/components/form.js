// A component's definition as a form. Renaming it, or one of its fields, keeps the values.

import { TYPES, typeOf } from '../fields/editor.js';
import { withLineEnds } from '../fields/line-ends.js';
import { entries, objectOf } from '../json.js';
import { adjust } from '../route.js';
import { withConsent } from '../ui/dialog.js';
import { fill, h } from '../ui/dom.js';
import { button, checkbox, iconButton, labelled, problem, section, select, tableHead } from '../ui/parts.js';
import { toast } from '../ui/toast.js';

const NEVER_OPTIONAL = ['entity', 'entities', 'json'];
const ON_DESTROY = [
  ['clear', 'cleared if its target goes'],
  ['destroy', 'holder goes with its target'],
];

/** `stored` is the component as the server gave it, or null for a new one. */
export function componentForm(session, stored) {
  const name = h('input', { name: 'name', value: stored?.name ?? '', required: true, autocomplete: 'off' });
  const description = h('textarea', { name: 'description', rows: 1, value: stored?.description ?? '' });
  const singleton = checkbox('Singleton: on at most one entity', { checked: stored?.singleton });
  const audited = checkbox('Audited: every change is recorded', { checked: stored?.audited });
  const [body, refusal] = [h('tbody'), h('div')];
  const rows = new Set();
  const adder = button('Add a field', () => addRow('', { type: 'int' }).querySelector('input').focus(), {
    symbol: 'add',
  });
  const editable = !stored?.ownedByGame;

  function addRow(fieldName, field) {
    const row = fieldRow(fieldName, field, () => {
      rows.delete(row);
      row.element.remove();
      adder.focus();
    });
    rows.add(row);
    return body.appendChild(row.element);
  }

  function definition() {
    const fields = [...rows].map((row) => row.read());
    const repeated = fields.find(([field], index) => fields.findIndex(([other]) => other === field) < index);
    if (repeated) throw new Error(`Two fields are named '${repeated[0]}'. Rename or remove one.`);
    if (name.value !== stored?.name && session.components.has(name.value)) {
      throw new Error(`The component '${name.value}' exists. Choose another name.`);
    }
    return {
      description: withLineEnds(stored?.description ?? '', description.value),
      singleton: singleton.control.checked,
      transient: stored?.transient,
      audited: audited.control.checked,
      renamedFrom: stored && stored.name !== name.value ? stored.name : undefined,
      fields: objectOf(fields),
    };
  }

  async function onsubmit(event) {
    event.preventDefault();
    fill(refusal);
    try {
      const document = { components: objectOf([[name.value, definition()]]) };
      if (!(await withConsent('Save anyway', (force) => session.write('POST', ['definitions'], document, { force }))))
        return;
      await session.reloadComponents();
      toast(`Saved ${name.value}.`);
      adjust({ name: name.value, new: null });
    } catch (error) {
      fill(refusal, problem(error));
    }
  }

  entries(stored?.fields).forEach(([fieldName, field]) => addRow(fieldName, field));
  return h(
    'form',
    { onsubmit },
    h(
      'fieldset.stack.loose',
      { disabled: !editable },
      h('.stack', h('.columns.uneven', labelled('Name', name), labelled('Description', description)), singleton, audited),
      section(
        'Fields',
        h('table.table.field-table', tableHead('Name', 'Type', 'Default', 'Details', 'Column', ''), body),
        h('p.muted.when-no-fields', 'With no fields, it is a tag.'),
      ),
      refusal,
      editable && h('.row', adder, h('.spacer'), button('Save', undefined, { type: 'submit', kind: 'primary' })),
    ),
  );
}

function fieldRow(storedName, stored, remove) {
  const input = (label, value, props) => h('input', { 'aria-label': label, value, autocomplete: 'off', ...props });
  const name = input('Field name', storedName, { required: true });
  const type = select({ 'aria-label': 'Type', onchange: retype }, Object.keys(TYPES), stored.type);
  const fallback = input('Default', storedName ? typeOf(stored).format(stored.default).replace(/\n */g, ' ') : '');
  const values = input('Values', stored.values?.join(', ') ?? '', { placeholder: 'A, B, C' });
  const onDestroy = select({ 'aria-label': 'On destroy' }, ON_DESTROY, stored.onDestroy);
  const note = input('Field description', stored.description ?? '', { placeholder: 'description' });
  const shown = { fallback: fallback.value, values: values.value, note: note.value };

  function showDetails() {
    values.hidden = type.value !== 'enum';
    onDestroy.hidden = type.value !== 'entity';
    fallback.disabled = type.value === 'entity' || type.value === 'entities';
  }

  function retype() {
    if (TYPES[type.value] !== TYPES[stored.type]) fallback.value = '';
    showDetails();
  }

  // An input cannot hold every text, so what the user left alone is sent as it was stored.
  function readDefault() {
    if (storedName && type.value === stored.type && fallback.value === shown.fallback) return stored.default;
    return fallback.value === '' ? undefined : TYPES[type.value].read(fallback.value);
  }

  function readValues() {
    return values.value === shown.values
      ? stored.values
      : values.value
          .split(',')
          .map((value) => value.trim())
          .filter(Boolean);
  }

  showDetails();
  return {
    element: h(
      'tr',
      [name, type, fallback, h('.stack.tight', values, onDestroy, note)].map((control) => h('td', control)),
      h('td.mono.muted', { title: stored.column }, stored.column),
      h('td', iconButton('close', `Remove the field ${storedName}`, remove)),
    ),
    read: () => [
      name.value,
      {
        type: type.value,
        default: readDefault(),
        values: type.value === 'enum' ? readValues() : undefined,
        optional: NEVER_OPTIONAL.includes(type.value) ? undefined : stored.optional,
        merge: type.value === 'json' ? stored.merge : undefined,
        onDestroy: type.value === 'entity' ? onDestroy.value : undefined,
        description: (note.value === shown.note ? stored.description : note.value) || undefined,
        renamedFrom: storedName && storedName !== name.value ? storedName : undefined,
        inferred: type.value === stored.type ? stored.inferred : undefined,
      },
    ],
  };
}
