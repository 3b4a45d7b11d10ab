// @ts-check
// Where a component, a field, an assemblage or a child is named.

import { h } from '../ui/dom.js';

/**
 * A name that the user has changed loses the spaces around it, which nobody could see. One left alone stays as it is.
 * @param {string} value
 * @param {object} [props]
 */
export function nameInput(value, props = { name: 'name' }) {
  const input = h('input', { value, required: true, autocomplete: 'off', ...props });
  input.addEventListener('change', () => (input.value = input.value.trim()));
  return input;
}
