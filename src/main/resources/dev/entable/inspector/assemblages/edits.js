// Changes to an assemblage as it is written. The API replaces one whole, so each change starts from the stored one.

import { ApiError } from '../api.js';
import { askToOverwrite, define, requireUnused } from '../definitions/define.js';
import { propagation } from '../definitions/report.js';
import { patchOf } from '../fields/card.js';
import { entries, objectOf, parseExact, stringify } from '../json.js';
import { ask } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { attempt, toast } from '../ui/toast.js';
import { Template } from './template.js';

const SOURCE_WIDTH = 84;

/** Each change resolves to whether it was made, since the user may call it off. Paths are those of `Template`. */
export class AssemblageEdits {
  #session;
  #name;
  #propagates;
  #queue = Promise.resolve();

  /** While `propagates()`, changes also reach the entities that exist, after the user has seen how many. */
  constructor(session, name, propagates) {
    this.#session = session;
    this.#name = name;
    this.#propagates = propagates;
  }

  /** Sets anything, such as `['description']`; undefined leaves it to the parents or the default. */
  set(path, value) {
    return this.#change((template) => stringify(template.with(path, value)));
  }

  /** Sets one value of the entity at a path. */
  setField(path, component, field, value) {
    const place = [...path, 'components', component, field];
    return this.#change((template) => {
      const from = template.entity(path)?.resolved[component];
      if (!from) throw new Error(`${component} was removed elsewhere. Add it again to set ${field}.`);
      const sent = patchOf(this.#session, component, field, from[field], value, template.own(place));
      return stringify(template.with(place, sent));
    });
  }

  /** Removes one of the 'components' or 'children' of the entity at a path, inherited or not, and offers to undo it. */
  async remove(path, kind, key) {
    let before;
    const done = await this.#change((template) => {
      before = template.own([...path, kind]);
      const isInherited = template.without(path, [kind, key])?.[kind].has(key);
      return stringify(template.with([...path, kind, key], isInherited ? null : undefined));
    });
    if (!done) return;
    const undo = () => attempt(() => this.#restore([...path, kind], key, before));
    toast(`Removed ${key} from ${this.#name}.`, { undo });
  }

  /** Takes away the assemblage's own value for a field, and offers to undo it. */
  async unset(path, component, field) {
    const place = [...path, 'components', component];
    let before;
    const done = await this.#change((template) => {
      before = template.own(place);
      return stringify(before ? template.with([...place, field], undefined) : template.written);
    });
    if (!done || !before) return;
    toast(`Unset ${component}.${field}.`, { undo: () => attempt(() => this.#restore(place, field, before)) });
  }

  /** Adds and removes the parents in which two lists differ, since the list on screen may be out of date. */
  changeParents(from, to) {
    return this.#change((template) => {
      const kept = (template.own(['extends']) ?? []).filter((parent) => to.includes(parent) || !from.includes(parent));
      const added = to.filter((parent) => !from.includes(parent) && !kept.includes(parent));
      return stringify(template.with(['extends'], [...kept, ...added]));
    });
  }

  addComponent(path, component) {
    const place = [...path, 'components', component];
    return this.#change((template) => stringify(template.with(place, template.own(place) ?? {})));
  }

  addChild(path, key, assemblage) {
    return this.#change((template) => {
      if (template.entity(path)?.keys.includes(key)) throw new Error(`The child '${key}' exists. Choose another key.`);
      return stringify(template.with([...path, 'children', key], { assemblage }));
    });
  }

  rename(name) {
    return this.#change(async (template) => {
      await requireUnused(this.#session, 'assemblage', name);
      return stringify(template.with(['renamedFrom'], this.#name));
    }, name);
  }

  /** Shows the whole definition as JSON. */
  async editSource() {
    const sourceOf = (template) => stringify(template.written, SOURCE_WIDTH);
    const value = sourceOf(await this.#queue.then(() => this.#load()));
    const text = h('textarea.mono.source', { name: 'source', 'aria-label': 'Source', value, spellcheck: false });
    let known = value;
    return ask({
      title: `Source of ${this.#name}`,
      wide: true,
      lines: true,
      unsaved: { what: `the changes to ${this.#name}`, changed: () => text.value !== value },
      body: text,
      action: 'Save',
      submit: ({ source }) => {
        parseExact(source);
        return this.#change(async (template) => {
          if (sourceOf(template) !== known && !(await askToOverwrite(this.#name))) return undefined;
          known = sourceOf(template);
          return source;
        });
      },
    });
  }

  // The entry goes back to its former place, which decides the ids of children.
  #restore(path, key, before) {
    return this.#change((template) => {
      const places = entries(before).map(([other]) => [other, undefined]);
      return stringify(
        template.with(path, objectOf([...places, ...entries(template.own(path)), [key, before?.[key]]])),
      );
    });
  }

  // One at a time, or the second of two quick changes would undo the first.
  #change(sourceOf, name = this.#name) {
    const propagate = this.#propagates() || undefined;
    const when = ({ propagated }) => propagated.entities > 0 || propagated.kept > 0;
    const preview = propagate && { title: `Change ${this.#name} and its entities?`, when };
    const documentOf = async () => {
      const source = await sourceOf(await this.#load());
      // The source starts on the first line, so that a refusal counts lines as the user does.
      return source && new Blob([`{"assemblages": {${stringify(name)}: ${source}}}`], { type: 'application/json' });
    };
    const done = this.#queue.then(async () => {
      const report = await define(this.#session, documentOf, { action: 'Save', query: { propagate }, preview });
      if (report?.propagated && when(report)) toast(propagation(report.propagated));
      return Boolean(report);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #load() {
    const template = await Template.load(this.#session, this.#name);
    if (template) return template;
    throw new ApiError(404, { detail: `The assemblage '${this.#name}' was renamed or deleted elsewhere.` });
  }
}
