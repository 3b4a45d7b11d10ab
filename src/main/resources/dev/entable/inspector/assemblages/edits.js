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

// Changes go one at a time, also from a page that was left, or the second of two quick ones would undo the first.
let queue = Promise.resolve();

/** Each change resolves to whether it was made, since the user may call it off. A `path` leads to an entity. */
export class AssemblageEdits {
  #session;
  #name;
  #propagates;

  /** While `propagates()`, changes also reach the entities that exist, after the user has seen how many. */
  constructor(session, name, propagates) {
    this.#session = session;
    this.#name = name;
    this.#propagates = propagates;
  }

  /** Sets any part of an entity, such as `['transient']`; undefined leaves it to the parents or the default. */
  set(path, part, value) {
    return this.#edit(path, part, () => value);
  }

  /** Throws if it is called off, so that its editor keeps what was typed. */
  setField(path, component, field, value) {
    return this.#edit(path, ['components', component, field], (own, template) => {
      const from = template.entity(path).resolved[component][field];
      return patchOf(this.#session, component, field, from, value, own);
    }).then(requireDone);
  }

  /** Removes one of an entity's 'components' or 'children', inherited or not. */
  remove(path, kind, key) {
    const markOf = (template) => (template.inherits(path, kind, key) ? null : undefined);
    return this.#takeAway(path, [kind, key], `Removed ${key} from ${this.#name}.`, markOf);
  }

  /** Takes away the assemblage's own value for a field. */
  unset(path, component, field) {
    return this.#takeAway(path, ['components', component, field], `Unset ${component}.${field}.`, () => undefined);
  }

  /** Adds and removes the parents in which two lists differ, since the list on screen may be out of date. */
  changeParents(from, to) {
    return this.#edit([], ['extends'], (own = []) => {
      const kept = own.filter((parent) => to.includes(parent) || !from.includes(parent));
      return [...kept, ...to.filter((parent) => !from.includes(parent) && !kept.includes(parent))];
    });
  }

  addComponent(path, component) {
    return this.#edit(path, ['components', component], (own) => own ?? {});
  }

  addChild(path, key, assemblage) {
    return this.#edit(path, ['children', key], (own, template) => {
      if (template.entity(path).keys.includes(key)) throw refusal(`The child '${key}' exists. Choose another key.`);
      if (template.inherits(path, 'children', key)) {
        throw refusal(`The child '${key}' is inherited, and removed here. Inherit it again, or choose another key.`);
      }
      return { assemblage };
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
    const value = sourceOf(await queue.then(() => this.#load()));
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

  // Undo puts the entry back in its former place, which decides the ids of children.
  async #takeAway(path, part, message, markOf) {
    const [group, key] = [part.slice(0, -1), part.at(-1)];
    let before;
    const done = await this.#edit(path, part, (own, template) => {
      before = template.own([...path, ...group]);
      return markOf(template);
    });
    const restored = (own) =>
      objectOf([...entries(before).map(([other]) => [other, undefined]), ...entries(own), [key, before?.[key]]]);
    if (done) toast(message, { undo: () => this.#edit(path, group, restored).then(requireDone) });
  }

  // Writing into a child or a component that has gone would bring back a stump of it.
  #edit(path, part, valueOf) {
    const place = [...path, ...part];
    return this.#change((template) => {
      const [entity, [, component, field]] = [template.entity(path), part];
      if (!entity) throw refusal(`The child '${path.at(-1)}' has been removed. Add it again to change it.`);
      if (field && !entity.resolved[component]) {
        throw refusal(`${component} has been removed. Add it again to change ${field}.`);
      }
      return stringify(template.with(place, valueOf(template.own(place), template)));
    });
  }

  #change(sourceOf, name = this.#name) {
    const propagate = this.#propagates() || undefined;
    const when = ({ propagated }) => propagated.entities > 0 || propagated.kept > 0;
    const preview = propagate && { title: `Change ${this.#name} and its entities?`, when };
    const documentOf = async () => {
      const source = await sourceOf(await this.#load());
      // The source starts on the first line, so that a refusal counts lines as the user does.
      return source && new Blob([`{"assemblages": {${stringify(name)}: ${source}}}`], { type: 'application/json' });
    };
    const done = queue.then(async () => {
      const report = await define(this.#session, documentOf, { action: 'Save', query: { propagate }, preview });
      if (report?.propagated && when(report)) toast(propagation(report.propagated));
      return Boolean(report);
    });
    queue = done.catch(() => {});
    return done;
  }

  async #load() {
    const template = await Template.load(this.#session, this.#name);
    if (template) return template;
    throw refusal(`The assemblage '${this.#name}' has been renamed or deleted.`);
  }
}

function requireDone(done) {
  if (!done) throw refusal('Not saved, as you cancelled it.');
}

/** An error that is shown to the user, as the server's refusals are. */
function refusal(detail) {
  return new ApiError(409, { detail });
}
