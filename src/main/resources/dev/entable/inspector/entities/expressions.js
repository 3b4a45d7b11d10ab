// @ts-check
// Finds and spells the names of components and fields in conditions and orders. Only the server judges the rest.

const WORD = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const NAME = `(?:"(?:[^"]|"")*"|${WORD})`;
const PLAIN = new RegExp(`^${WORD}$`, 'u');
// Either a text, which names nothing, or a name with what leads to it and the path that follows it.
const PART = new RegExp(
  String.raw`'(?:[^']|'')*'|(->\s*)?((?:has|distance)\s*\(\s*)?(${NAME})(?:\s*\.\s*(${NAME}))?((?:\.${NAME}|\[\d+\])*)`,
  'giu',
);

/**
 * A component, or its field, as an expression names it.
 * @param {string} component
 * @param {string} [field]
 */
export function spell(component, field) {
  return field === undefined ? quote(component) : `${quote(component)}.${quote(field)}`;
}

/**
 * The components that an expression reads of the entity itself, and not of another through `->`.
 * @param {string} [expression]
 */
export function componentsIn(expression = '') {
  return [...expression.matchAll(PART)]
    .filter(([, arrow, call, , field]) => !arrow && (call || field))
    .map(([, , , component]) => unquote(component));
}

/**
 * The same expression under other names.
 * @param {string} expression
 * @param {(component: string, field?: string) => { component: string, field?: string }} rename
 */
export function respell(expression, rename) {
  return expression.replace(PART, (part, arrow = '', call = '', name, fieldName, path) => {
    if (!call && !fieldName) return part;
    const { component, field } = rename(unquote(name), fieldName && unquote(fieldName));
    return `${arrow}${call}${spell(component, field)}${path}`;
  });
}

/**
 * A condition that is true where both are.
 * @param {string | undefined} condition
 * @param {string} further
 */
export function both(condition, further) {
  return condition?.trim() ? `(${condition}) and ${further}` : further;
}

/** @param {string} name */
function quote(name) {
  return PLAIN.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

/** @param {string} name */
function unquote(name) {
  return name.startsWith('"') ? name.slice(1, -1).replaceAll('""', '"') : name;
}
