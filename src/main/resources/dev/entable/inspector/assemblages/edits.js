// Changes to an assemblage as it is written. The API replaces one whole, so each change starts from the stored one.

import { patchOf } from '../fields/card.js';
import { entries, objectOf, parseExact, stringify } from '../json.js';
import { ask, withConsent } from '../ui/dialog.js';
import { h } from '../ui/dom.js';

const DERIVED = ['name', 'resolved', 'origins'];
const SOURCE_WIDTH = 84;

export class AssemblageEdits {
  #session;
  #name;
  #queue = Promise.resolve();

  constructor(session, name) {
    this.#session = session;
    this.#name = name;
  }

  /** Sets a top-level key, such as `description` or `extends`. */
  set(key, value) {
    return this.#change((written) => withEntry(written, key, value));
  }

  /** Sets a component's own values: null drops an inherited component, and undefined leaves it to the parents. */
  setComponent(component, values) {
    return this.#change((written) =>
      withEntry(written, 'components', withEntry(written.components, component, values)),
    );
  }

  /** Sets one value; undefined leaves it to the parents or the default. */
  setField(component, field, value) {
    return this.#change((written, resolved) => {
      const own = written.components[component];
      const sent = patchOf(this.#session, component, field, resolved[component]?.[field], value, own?.[field]);
      const values = withEntry(own, field, sent);
      return withEntry(written, 'components', withEntry(written.components, component, values));
    });
  }

  /** Shows the whole definition as JSON, for what the page has no control for. */
  async editSource() {
    const value = stringify(asWritten(await this.#stored()), SOURCE_WIDTH);
    return ask({
      title: `Source of ${this.#name}`,
      wide: true,
      body: [
        h('textarea.mono.source', { name: 'source', 'aria-label': 'Source', value, spellcheck: false }),
        h('p.muted', 'A child is written as ', h('code', '"children": {"turret": {"assemblage": "Turret"}}'), '.'),
      ],
      action: 'Save',
      submit: ({ source }) => withConsent('Save anyway', (force) => this.#put(parseExact(source), force)),
    });
  }

  // One at a time, or the second of two quick changes would undo the first.
  #change(edit) {
    const done = this.#queue.then(async () => {
      const stored = await this.#stored();
      return this.#put(edit(asWritten(stored), stored.resolved));
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #stored() {
    return this.#session.read(['assemblages', this.#name]);
  }

  #put(written, force) {
    return this.#session.write('PUT', ['assemblages', this.#name], written, { force });
  }
}

function asWritten(stored) {
  return objectOf(entries(stored).filter(([key]) => !DERIVED.includes(key)));
}

function withEntry(object, key, value) {
  return objectOf([...entries(object), [key, value]]);
}
