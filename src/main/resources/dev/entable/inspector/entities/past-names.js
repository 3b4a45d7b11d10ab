// @ts-check
// The URL and the controls use today's names, but a past tick knows components and fields by the names that they had.

import { entries } from '../json.js';
import { respell } from './expressions.js';

/** @import { Component, Field, Query, Session } from '../types.js' */
/** @typedef {Map<string, Component>} Components */

const MOST_KEPT = 8;
/** @type {WeakMap<Components, Map<string, Components>>} by the components of the present, and then by tick */
const known = new WeakMap();

/**
 * @param {Session} session
 * @param {string | number | undefined} tick undefined for the present
 */
export async function namesAt(session, tick) {
  const now = session.components;
  if (tick === undefined) return new Names(now, now);
  const byTick = known.get(now) ?? new Map();
  known.set(now, byTick);
  if (!byTick.has(String(tick))) {
    /** @type {{ items: Component[] }} */
    const { items } = await session.read(['components'], { at: tick });
    if (byTick.size >= MOST_KEPT) byTick.clear();
    byTick.set(String(tick), new Map(items.map((component) => [component.name, component])));
  }
  return new Names(now, byTick.get(String(tick)));
}

/** A world keeps no record of renames, so a former name is a guess. Whoever uses one must show the `caveat`. */
export class Names {
  #now;
  #formerNames;
  /** @type {Map<string, string>} the former names that were given out, by today's */
  #guesses = new Map();

  /**
   * @param {Components} now
   * @param {Components} then
   */
  constructor(now, then) {
    this.#now = now;
    /** The components of that tick. */
    this.components = then;
    this.#formerNames = pairUp(now, then, (component) => [...fieldsOf(component).values()].map(typeOf).join());
  }

  /** Names the guesses that were given out so far, or is empty. */
  get caveat() {
    return caveatOf([...this.#guesses]);
  }

  /**
   * What a component, or its field, was called at that tick. A name without a counterpart stays.
   * @param {string} name
   * @param {string} [field]
   */
  former(name, field) {
    const component = this.#formerNames.get(name) ?? name;
    if (component !== name) this.#guesses.set(name, component);
    if (field === undefined) return { component };
    const fields = pairUp(fieldsOf(this.#now.get(name)), fieldsOf(this.components.get(component)), typeOf);
    if (fields.has(field)) this.#guesses.set(`${name}.${field}`, `${component}.${fields.get(field)}`);
    return { component, field: fields.get(field) ?? field };
  }

  /**
   * The same filters and order under the names of that tick.
   * @param {Query} query
   * @returns {Query}
   */
  query(query) {
    if (this.components === this.#now) return query;
    /** @param {string | undefined} list */
    const names = (list) => list?.replace(/[^,]+/g, (name) => this.former(name).component);
    /** @param {string | undefined} text */
    const expression = (text) => text && respell(text, (name, field) => this.former(name, field));
    return {
      ...query,
      with: names(query.with),
      without: names(query.without),
      select: names(query.select),
      where: expression(query.where),
      orderBy: expression(query.orderBy),
    };
  }
}

/** @param {[string, string][]} guesses each with today's name and the former one */
export function caveatOf(guesses) {
  const pairs = guesses.map(([name, former]) => `${former} stands in for ${name}`).join(', and ');
  return pairs && `${pairs}. A rename is guessed from the types, so these may be the values of something deleted.`;
}

/**
 * Pairs each name that has come with the first of the same shape that has gone.
 * @template T
 * @param {Map<string, T>} now
 * @param {Map<string, T>} then
 * @param {(thing: T) => string} shapeOf
 */
function pairUp(now, then, shapeOf) {
  const gone = [...then].filter(([name]) => !now.has(name));
  /** @type {Map<string, string>} */
  const pairs = new Map();
  for (const [name, thing] of now) {
    const index = then.has(name) ? -1 : gone.findIndex(([, other]) => shapeOf(other) === shapeOf(thing));
    if (index >= 0) pairs.set(name, gone.splice(index, 1)[0][0]);
  }
  return pairs;
}

/**
 * @param {Component | undefined} component
 * @returns {Map<string, Field>}
 */
function fieldsOf(component) {
  return new Map(entries(component?.fields));
}

/** @param {Field} field */
function typeOf({ type }) {
  return type;
}
