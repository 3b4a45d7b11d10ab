// @ts-check
// Resolves an assemblage's children, which the API gives only as they are written. It follows the server's Inheritance.

import { entries, objectOf, stringify } from '../json.js';

/**
 * @typedef {object} Written an assemblage or a child, as it is written
 * @property {string[]} [extends]
 * @property {string} [assemblage]
 * @property {boolean} [transient]
 * @property {Record<string, object | null | undefined>} [components]
 * @property {Record<string, Written | null | undefined>} [children]
 */
/** @typedef {{field: string, value: unknown, origin: string}} Setting */
/**
 * @typedef {object} Contents
 * @property {Map<string, Setting[]>} components in the order in which the settings apply
 * @property {Map<string, () => Child>} children each resolved on demand, since a small text can describe a vast tree
 * @property {boolean} transient
 */
/**
 * @typedef {object} Child
 * @property {string} [assemblage]
 * @property {string} origin the assemblage that gave it its key
 * @property {Contents} contents
 * @property {Contents} overrides the part that stays if its assemblage is replaced
 */

/** @type {Contents} */
const NONE = { components: new Map(), children: new Map(), transient: false };

/**
 * @param {string} root
 * @param {Map<string, Written>} library `root`, and every assemblage that it uses
 * @returns {Contents}
 */
export function resolve(root, library) {
  const resolved = new Map([...library].map(([name, written]) => [name, once(() => inherit(name, written))]));
  /** @param {string} name */
  const contentsOf = (name) => resolved.get(name)?.() ?? NONE;

  /** @type {(name: string, written: Written) => Contents} */
  function inherit(name, written) {
    return apply((written.extends ?? []).map(contentsOf).reduce(merge, NONE), written, name);
  }

  /** @type {(before: Contents, written: Written, origin: string) => Contents} */
  function apply(before, written, origin) {
    const [components, children] = [new Map(before.components), new Map(before.children)];
    for (const [name, values] of entries(written.components)) {
      /** @param {[string, unknown]} entry */
      const setting = ([field, value]) => ({ field, value, origin });
      if (values === null) components.delete(name);
      else if (values) components.set(name, inTurn(components.get(name), entries(values).map(setting)));
    }
    for (const [key, child] of entries(written.children)) {
      const inherited = children.get(key);
      const refined = once(() => refine(inherited?.(), child, origin));
      if (child === null) children.delete(key);
      else if (child) children.set(key, refined);
    }
    return { components, children, transient: before.transient || Boolean(written.transient) };
  }

  /** @type {(inherited: Child | undefined, written: Written, origin: string) => Child} */
  function refine(inherited, written, origin) {
    const child = inherited ?? { origin, contents: NONE, overrides: NONE };
    const { assemblage = child.assemblage } = written;
    const isReplaced = assemblage && assemblage !== child.assemblage;
    const base = isReplaced ? merge(contentsOf(assemblage), child.overrides) : child.contents;
    return {
      assemblage,
      origin: child.origin,
      contents: apply(base, written, origin),
      overrides: apply(child.overrides, written, origin),
    };
  }

  return contentsOf(root);
}

/**
 * A child's values and who set each, in the shape that the API gives for an assemblage.
 * @param {Contents} contents
 * @param {Map<string, {fields: Record<string, {merge?: boolean}>}>} definitions the world's components
 */
export function valuesOf(contents, definitions) {
  const [resolved, origins] = [new Map(), new Map()];
  contents.components.forEach((settings, component) => {
    const fields = definitions.get(component)?.fields;
    const [values, setters] = [new Map(), new Map()];
    for (const [name, field] of entries(fields)) {
      values.set(name, field.default);
      setters.set(name, null);
    }
    for (const { field, value, origin } of settings) {
      values.set(field, fields?.[field]?.merge ? merged(values.get(field), value) : value);
      setters.set(field, origin);
    }
    resolved.set(component, objectOf(values));
    origins.set(component, objectOf(setters));
  });
  return { resolved: objectOf(resolved), origins: objectOf(origins) };
}

/** @type {(earlier: Contents, later: Contents) => Contents} */
function merge(earlier, later) {
  const [components, children] = [new Map(earlier.components), new Map(earlier.children)];
  later.components.forEach((settings, name) => components.set(name, inTurn(components.get(name), settings)));
  later.children.forEach((child, key) => {
    const first = children.get(key);
    children.set(key, first && first !== child ? once(() => mergeChild(first(), child())) : child);
  });
  return { components, children, transient: earlier.transient || later.transient };
}

/**
 * A value that comes twice counts only in its later place.
 * @type {(earlier: Setting[] | undefined, later: Setting[]) => Setting[]}
 */
function inTurn(earlier = [], later) {
  /** @param {Setting} setting */
  const textOf = ({ field, value }) => stringify([field, value]);
  const repeated = new Set(later.map(textOf));
  return [...earlier.filter((setting) => !repeated.has(textOf(setting))), ...later];
}

/** @type {(earlier: Child, later: Child) => Child} */
function mergeChild(earlier, later) {
  const assemblage = later.assemblage ?? earlier.assemblage;
  return {
    assemblage,
    origin: later.origin,
    contents: merge(assemblage === earlier.assemblage ? earlier.contents : earlier.overrides, later.contents),
    overrides: merge(earlier.overrides, later.overrides),
  };
}

/**
 * A value after a merge patch (RFC 7396).
 * @type {(value: unknown, patch: unknown) => unknown}
 */
function merged(value, patch) {
  if (!isObject(patch)) return patch;
  const members = new Map(isObject(value) ? entries(value) : []);
  for (const [key, member] of entries(patch)) {
    if (member === null) members.delete(key);
    else members.set(key, merged(members.get(key), member));
  }
  return objectOf(members);
}

/**
 * Parsed objects have no prototype, unlike lists and Numerals.
 * @param {unknown} value
 */
function isObject(value) {
  return typeof value === 'object' && value !== null && !Object.getPrototypeOf(value);
}

/**
 * @template T
 * @param {() => T} compute
 */
function once(compute) {
  /** @type {T | undefined} */
  let value;
  return () => (value ??= compute());
}
