// @ts-check
// One component of what is about to be spawned, with a mark and a reset beside each typed value.

import { componentCard, fieldsOf } from '../fields/card.js';
import { h } from '../ui/dom.js';
import { iconButton } from '../ui/parts.js';

/**
 * @param {import('../types.js').Session} session
 * @param {import('./choice.js').Choice} choice
 * @param {string} name
 * @param {() => void} remove
 */
export function spawnCard(session, choice, name, remove) {
  /** @type {Map<string, HTMLElement>} */
  const marks = new Map();
  /** @type {any} */
  const actions = { definition: session.components.get(name), commit, remove, annotate };
  const { element, show } = componentCard(name, fieldsOf(session, name, choice.valuesOf(name)), actions);

  /** @type {(field: string, value: unknown) => void} */
  function commit(field, value) {
    choice.set(name, field, value);
    update();
  }

  /** @param {{name: string}} field */
  function annotate(field) {
    const reset = iconButton('rewind', `Reset ${name}.${field.name}`, () => commit(field.name, undefined));
    const beside = h('.override', h('span.badge', 'changed'), reset);
    marks.set(field.name, beside);
    return { beside };
  }

  function update() {
    const typed = choice.overridesOf(name).map(({ field }) => field);
    marks.forEach((mark, field) => mark.classList.toggle('set', typed.includes(field)));
    show(choice.valuesOf(name));
  }

  return { element, update };
}
