// A component's definition as a form. Renaming it, or one of its fields, keeps the values.

import { askToOverwrite, define, findDefinition, requireUnused } from '../definitions/define.js';
import { nameInput } from '../definitions/name-input.js';
import { adjustLater, samePage } from '../definitions/place.js';
import { withLineEnds } from '../fields/line-ends.js';
import { entries, objectOf, stringify } from '../json.js';
import { route } from '../route.js';
import { fill, h } from '../ui/dom.js';
import { button, checkbox, labelled, problem, section, tableHead } from '../ui/parts.js';
import { toast, warn } from '../ui/toast.js';
import { guard } from '../unsaved.js';
import { fieldRow } from './field-row.js';

const DERIVED = ['name', 'table', 'entityCount', 'ownedByGame'];
const SWITCHES = [
  ['singleton', 'Singleton: on at most one entity'],
  ['transient', 'Transient: its values live in memory only'],
  ['audited', 'Audited: every change is recorded'],
];

/** Differs when a component's definition does. */
export function shapeOf(component) {
  return stringify(component ? { ...component, entityCount: undefined } : null);
}

/**
 * `stored` is the component as the server gave it, or null for a new one. `finished()` is called when the form has been
 * saved or given up, as by `finish()`. Gives `{element, finish(), mustStay()}`.
 */
export function componentForm(session, stored, signal, finished) {
  const name = nameInput(stored?.name ?? '');
  const description = h('textarea', { name: 'description', rows: 1, value: stored?.description ?? '' });
  const switches = SWITCHES.map(([key, caption]) => checkbox(caption, { name: key, checked: stored?.[key] }));
  const [body, refusal] = [h('tbody'), h('div')];
  const rows = new Set();
  const adder = button('Add a field', () => addRow('', { type: 'int' }).querySelector('input').focus(), {
    symbol: 'add',
    'data-repeats': '',
  });
  const save = button('Save', undefined, { type: 'submit', kind: 'primary' });
  const discard = button('Discard changes', finish, { kind: 'quiet' });
  const outdated = h(
    '.note.row.wrap',
    { role: 'alert' },
    h('p.grow', `${stored?.name} was changed or deleted elsewhere. Save yours over it, or take that version?`),
    button('Take that version', finish),
  );
  const editable = !stored?.ownedByGame && !session.readOnly;
  const fieldset = h(
    'fieldset.stack.loose',
    { disabled: !editable },
    h('.stack', h('.columns.uneven', labelled('Name', name), labelled('Description', description)), switches),
    section(
      'Fields',
      h('table.table.field-table', tableHead('Name', 'Type', 'Default', 'Details', 'Column', ''), body),
      h('p.muted.when-no-fields', 'With no fields, it is a tag.'),
    ),
  );
  const [isHere, adjust] = [samePage(), adjustLater()];
  /** The version that saving may replace without asking. */
  let known = shapeOf(stored);
  let saving = false;
  let over = false;

  const contents = () =>
    stringify([
      [...rows].map((row) => row.storedName),
      [...fieldset.elements].map((control) => [control.value, control.checked ?? false]),
    ]);
  const changed = () => !over && contents() !== untouched;

  function addRow(fieldName, field) {
    const row = fieldRow(fieldName, field, () => {
      rows.delete(row);
      row.element.remove();
      adder.focus();
    });
    rows.add(row);
    return body.appendChild(row.element);
  }

  function finish() {
    over = true;
    finished();
  }

  function render() {
    discard.hidden = !changed();
    outdated.hidden = !stored || saving || shapeOf(session.components.get(stored.name)) === shapeOf(stored);
    fieldset.inert = adder.inert = discard.inert = save.ariaBusy = saving;
  }

  function definition() {
    const fields = [...rows].map((row) => row.read());
    const repeated = fields.find(([field], index) => fields.findIndex(([other]) => other === field) < index);
    if (repeated) throw new Error(`Two fields are named '${repeated[0]}'. Rename or remove one.`);
    return {
      ...objectOf(entries(stored).filter(([key]) => !DERIVED.includes(key))),
      ...Object.fromEntries(switches.map(({ control }) => [control.name, control.checked])),
      description: withLineEnds(stored?.description ?? '', description.value),
      renamedFrom: stored && stored.name !== name.value ? stored.name : undefined,
      fields: objectOf(fields),
    };
  }

  // The server matches fields by name first, so a name that moves to another row would leave its values behind.
  function requireOwnNames() {
    for (const row of rows) {
      const [field] = row.read();
      if (field === row.storedName || !stored?.fields[field]) continue;
      const step = [...rows].some((other) => other.storedName === field) ? 'renamed' : 'removed';
      throw new Error(
        `The name '${field}' still belongs to the field that you ${step}, and so do its values. ` +
          `Save with another name here first, and then rename it to '${field}'.`,
      );
    }
  }

  async function documentOf() {
    const components = objectOf([[name.value, definition()]]);
    requireOwnNames();
    const now = stored ? shapeOf(await findDefinition(session, 'component', stored.name)) : known;
    if (now !== known && !(await askToOverwrite(stored.name))) return undefined;
    known = now;
    if (name.value !== stored?.name) await requireUnused(session, 'component', name.value);
    return { components };
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (saving) return;
    const focused = document.activeElement;
    saving = true;
    fill(refusal);
    save.focus();
    render();
    try {
      if (await define(session, documentOf, { action: 'Save' })) await showSaved();
    } catch (error) {
      if (signal.aborted) warn(`Saving ${name.value} failed. ${error.message}`);
      else fill(refusal, problem(error));
    } finally {
      saving = false;
      render();
      if (document.activeElement === save) focused.focus();
    }
  }

  async function showSaved() {
    // It is saved, whatever becomes of this request, and the next poll brings the same answer.
    await session.reloadComponents().catch(() => {});
    toast(`Saved ${name.value}.`);
    if (signal.aborted) return;
    adjust({ name: name.value, new: null });
    if (!signal.aborted) finish();
  }

  entries(stored?.fields).forEach(([fieldName, field]) => addRow(fieldName, field));
  const untouched = contents();
  session.on('counts', signal, render);
  guard(signal, {
    what: stored ? `the changes to ${stored.name}` : 'the new component',
    changed: () => !saving && changed(),
    stays: isHere,
  });
  return {
    element: h(
      'form.stack.loose',
      { onsubmit, oninput: render, onchange: render, onclick: render },
      outdated,
      fieldset,
      refusal,
      editable && h('.row.wrap', adder, h('.spacer'), discard, save),
    ),
    finish,
    mustStay: () => !signal.aborted && !over && isHere(route) && (saving || changed()),
  };
}
