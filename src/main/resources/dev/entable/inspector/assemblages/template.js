// @ts-check
// An assemblage with all that it is made from. A path leads into it as written, as in `['children', 'turret']`.

import { findDefinition } from '../definitions/define.js';
import { entries, objectOf } from '../json.js';
import { resolve, valuesOf } from './inheritance.js';

/** @typedef {import('../types.js').Session} Session */
/** @typedef {import('./inheritance.js').Written} Written */
/** @typedef {import('./inheritance.js').Child} Child */

const DERIVED = ['name', 'resolved', 'origins'];

export class Template {
  #session;
  #stored;
  #library;
  #contents;

  /**
   * Gives null if there is no such assemblage.
   * @param {Session} session
   * @param {string} name
   */
  static async load(session, name) {
    const library = new Map();
    /** @type {(used: string) => Promise<void>} */
    const fetchUsed = async (used) => {
      if (library.has(used)) return;
      library.set(used, {});
      const stored = await findDefinition(session, 'assemblage', used);
      if (stored) library.set(used, stored);
      await Promise.all(usedBy(stored).map(fetchUsed));
    };
    await fetchUsed(name);
    return library.get(name).name ? new Template(session, name, library) : null;
  }

  /**
   * @param {Session} session
   * @param {string} name
   * @param {Map<string, any>} library
   */
  constructor(session, name, library) {
    this.#session = session;
    this.#stored = library.get(name);
    this.#library = library;
    this.#contents = resolve(name, library);
    this.name = name;
    this.written = objectOf(Object.entries(this.#stored).filter(([key]) => !DERIVED.includes(key)));
  }

  /**
   * What the assemblage itself says at a path, if anything.
   * @param {string[]} path
   * @returns {any}
   */
  own(path) {
    return path.reduce((part, key) => part?.[key], this.written);
  }

  /**
   * The assemblage as written, with another value at a path. Undefined takes away what is there.
   * @param {string[]} path
   * @param {unknown} value
   */
  with(path, value) {
    return withValue(this.written, path, value);
  }

  /**
   * The entity at a path, which is empty for the assemblage's own.
   * @param {string[]} path
   */
  entity(path) {
    const child = childAt(this.#contents, path);
    if (!child) return undefined;
    const { resolved, origins } = path.length ? valuesOf(child.contents, this.#session.components) : this.#stored;
    const { children, transient } = child.contents;
    return {
      assemblage: child.assemblage,
      origin: child.origin,
      resolved,
      origins,
      transient,
      keys: [...children.keys()],
    };
  }

  /**
   * Whether an entity would have a component or a child if the assemblage itself did not mention it.
   * @param {string[]} path of the entity
   * @param {'components' | 'children'} kind
   * @param {string} key
   */
  inherits(path, kind, key) {
    const library = new Map(this.#library).set(this.name, this.with([...path, kind, key], undefined));
    return Boolean(childAt(resolve(this.name, library), path)?.contents[kind].has(key));
  }
}

/** @type {(contents: import('./inheritance.js').Contents, path: string[]) => Child | undefined} */
function childAt(contents, path) {
  /** @type {Child | undefined} */
  let child = { origin: '', contents, overrides: contents };
  for (let step = 1; step < path.length; step += 2) child = child?.contents.children.get(path[step])?.();
  return child;
}

/** @type {(written: Written | null | undefined) => string[]} */
function usedBy(written) {
  const own = written?.assemblage ? [written.assemblage] : (written?.extends ?? []);
  return [...own, ...Object.values(written?.children ?? {}).flatMap(usedBy)];
}

/** @type {(object: any, path: string[], value: unknown) => any} */
function withValue(object, [key, ...rest], value) {
  if (key === undefined) return value;
  return objectOf([...entries(object), [key, withValue(object?.[key], rest, value)]]);
}
