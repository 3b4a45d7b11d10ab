// @ts-check
// The children of an assemblage, its own and those that it inherits, each of which opens to its values and children.

import { entries, stringify } from '../json.js';
import { h, keyedList, slot } from '../ui/dom.js';
import { assemblageLink, button, checkbox, chip, iconButton } from '../ui/parts.js';
import { chipPicker } from '../ui/picker.js';
import { attempt } from '../ui/toast.js';
import { componentCards, inheritedFrom, removals } from './cards.js';
import { addChild } from './naming.js';

/** @typedef {import('./template.js').Template} Template */
/** @typedef {import('./cards.js').Editing} Editing */
/** @typedef {{element: HTMLElement, show: (template: Template) => void}} Part */
/** @typedef {{key: string, template: Template}} Item */

/**
 * @param {Editing} editing
 * @param {string[]} path of their parent
 * @returns {Part}
 */
export function childList(editing, path) {
  const { session, edits } = editing;
  const list = h('.cards.children');
  const showChildren = keyedList(
    list,
    (/** @type {Item} */ { key }) => key,
    (/** @type {Item} */ item) => child(editing, path, item),
  );
  const removed = removals(editing, path, 'children');
  const add = () => attempt(async () => addChild(edits, path, await session.assemblages()));
  const look = { kind: 'quiet', symbol: 'add' };
  const adder = h('.row', button('Add a child', add, look));
  return {
    element: h('.stack', list, removed.element, !session.readOnly && adder),
    show(template) {
      showChildren((template.entity(path)?.keys ?? []).map((key) => ({ key, template })));
      removed.show(template);
    },
  };
}

/**
 * The switch for whether the entity at a path lives in memory only. An heir cannot turn off what it inherits.
 * @param {Editing} editing
 * @param {string[]} path
 * @returns {Part}
 */
export function transientSwitch({ session, edits }, path) {
  const element = checkbox('Transient: lives in memory only', { name: 'transient', onchange });
  const { control } = element;
  let pending = 0;

  async function onchange() {
    const wanted = control.checked;
    pending++;
    if (!(await attempt(() => edits.set(path, ['transient'], wanted || undefined)))) control.checked = !wanted;
    pending--;
  }

  return {
    element,
    show(template) {
      if (pending) return;
      control.checked = template.entity(path)?.transient;
      control.disabled = session.readOnly || (control.checked && !template.own([...path, 'transient']));
    },
  };
}

/**
 * It starts open if the assemblage sets something in it.
 * @param {Editing} editing
 * @param {string[]} parent
 * @param {Item} item
 */
function child(editing, parent, { key, template: first }) {
  const { session, edits } = editing;
  const path = [...parent, 'children', key];
  const [outline, body] = [h('.row.wrap.grow'), h('.stack')];
  const showOutline = slot(outline);
  const removal = iconButton('close', `Remove the child ${key}`, () =>
    attempt(() => edits.remove(parent, 'children', key)),
  );
  const open = ['components', 'children'].some((kind) => entries(first.own([...path, kind])).length > 0);
  const details = h('details', { open, ontoggle: render }, h('summary', h('strong', key), outline), body);
  let template = first;
  /** @type {Part[] | undefined} */
  let parts;

  function render() {
    const entity = template.entity(path);
    if (!entity) return;
    const { assemblage, origin } = entity;
    const components = Object.keys(entity.resolved);
    showOutline(stringify([assemblage ?? '', origin, components]), () => [
      assemblage && assemblageLink(assemblage),
      components.map((name) => chip(name)),
      origin !== template.name && h('small.row.tight.giver', inheritedFrom(origin)),
    ]);
    if (details.open && !parts) {
      parts = [madeFrom, transientSwitch, componentCards, childList].map((part) => part(editing, path));
      body.append(...parts.map(({ element }) => element));
    }
    parts?.forEach((part) => part.show(template));
  }

  return {
    element: h('section.child', { 'aria-label': `Child ${key}` }, details, !session.readOnly && removal),
    /** @param {Item} item */
    update(item) {
      template = item.template;
      render();
    },
  };
}

/**
 * @param {Editing} editing
 * @param {string[]} path
 * @returns {Part}
 */
function madeFrom({ session, edits }, path) {
  const { element, show } = chipPicker({
    label: 'Made from',
    placeholder: 'nothing',
    options: () => session.assemblages(),
    change: (/** @type {string[]} */ names) => attempt(() => edits.set(path, ['assemblage'], names.at(-1))),
  });
  return {
    element: h('fieldset', { disabled: session.readOnly }, element),
    show(template) {
      const assemblage = template.entity(path)?.assemblage;
      show(assemblage ? [assemblage] : []);
      element.classList.toggle('inherited', !template.own([...path, 'assemblage']));
    },
  };
}
