// @ts-check
// The components of an assemblage or of one of its children, with where each value comes from.

import { cardKey, componentCard, fieldsOf } from '../fields/card.js';
import { entries } from '../json.js';
import { h, keyedList, slot } from '../ui/dom.js';
import { assemblageLink, button, iconButton } from '../ui/parts.js';
import { componentOptions, picker } from '../ui/picker.js';
import { attempt } from '../ui/toast.js';

/** @typedef {import('./template.js').Template} Template */
/** @typedef {{session: import('../types.js').Session, edits: import('./edits.js').AssemblageEdits}} Editing */
/** @typedef {{component: string, values: object, origins: Record<string, string | null>, name: string}} Item */

/**
 * @param {Editing} editing
 * @param {string[]} path of the entity
 */
export function componentCards(editing, path) {
  const { session, edits } = editing;
  const cards = h('.cards');
  const showCards = keyedList(cards, (/** @type {Item} */ item) => cardKey(session, item.component, item.values), card);
  const removed = removals(editing, path, 'components');
  /** @type {Record<string, object>} */
  let resolved = {};
  const adder = picker({
    label: 'Add a component',
    placeholder: '+ Add a component',
    options: () => componentOptions(session).filter(({ name }) => !resolved[name]),
    pick: (/** @type {{name: string}} */ { name }) => attempt(() => edits.addComponent(path, name)),
  });

  /** @param {Item} item */
  function card({ component, values }) {
    const sources = new Map();
    /** @type {any} */
    const actions = {
      definition: session.components.get(component),
      /** @type {(field: string, value: unknown) => Promise<void>} */
      commit: (field, value) => edits.setField(path, component, field, value),
      remove: () => edits.remove(path, 'components', component),
      annotate(/** @type {{name: string}} */ field) {
        const beside = h('.source-of');
        sources.set(field.name, slot(beside));
        return { beside };
      },
    };
    const { element, show } = componentCard(component, fieldsOf(session, component, values), actions);
    /** @param {Item} now */
    function update(now) {
      show(now.values, session.readOnly);
      sources.forEach((showSource, field) => {
        const origin = now.origins[field];
        showSource(origin, () => (origin === now.name ? setHere(component, field) : inheritedFrom(origin)));
      });
    }
    return { element, update };
  }

  /** @type {(component: string, field: string) => unknown} */
  function setHere(component, field) {
    const unset = () => attempt(() => edits.unset(path, component, field));
    return [
      h('span.badge', 'set here'),
      !session.readOnly && iconButton('rewind', `Unset ${component}.${field}`, unset),
    ];
  }

  return {
    element: h('.stack', cards, removed.element, !session.readOnly && adder),
    /** @param {Template} template */
    show(template) {
      const entity = template.entity(path);
      resolved = entity?.resolved;
      /** @param {[string, object]} entry */
      const itemOf = ([component, values]) => ({
        component,
        values,
        name: template.name,
        origins: entity?.origins[component],
      });
      showCards(entries(resolved).map(itemOf));
      removed.show(template);
    },
  };
}

/**
 * A button for each inherited component or child that the assemblage removes.
 * @param {Editing} editing
 * @param {string[]} path of the entity
 * @param {'components' | 'children'} kind
 */
export function removals({ session, edits }, path, kind) {
  const element = h('.row.wrap.removals');
  const show = slot(element);
  const look = { kind: 'plain', symbol: 'rewind' };
  /** @param {string} key */
  const restorer = (key) =>
    session.readOnly
      ? h('span.muted', `Removes ${key}.`)
      : button(`Inherit ${key} again`, () => attempt(() => edits.set(path, [kind, key], undefined)), look);
  return {
    element,
    /** @param {Template} template */
    show(template) {
      const own = template.own([...path, kind]) ?? {};
      const keys = Object.keys(own).filter((key) => own[key] === null);
      show(keys.join(), () => keys.map(restorer));
    },
  };
}

/** @param {string | null} origin */
export function inheritedFrom(origin) {
  return origin === null ? h('span.muted', 'default') : [h('span.muted', 'from'), assemblageLink(origin)];
}
