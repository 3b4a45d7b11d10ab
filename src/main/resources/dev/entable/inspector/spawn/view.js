// Spawns from an assemblage, from picked components, or from both. The URL holds the picks.

import { cardKey, componentCard, fieldsOf, patchOf } from '../fields/card.js';
import { TYPES } from '../fields/editor.js';
import { entries, objectOf } from '../json.js';
import { adjust, listParam, route } from '../route.js';
import { fill, h, keyedList } from '../ui/dom.js';
import { counted } from '../ui/format.js';
import { button, labelled, problem } from '../ui/parts.js';
import { chipPicker, componentOptions, picker } from '../ui/picker.js';
import { toast } from '../ui/toast.js';
import { matchingSystems } from './systems.js';

const REFRESH_MS = 5000;

export function spawnView(session, signal) {
  /** What the user typed: for each component, a Map of field to value. */
  const typed = new Map();
  let inherited = objectOf([]);
  const [cards, refusal] = [h('.cards'), h('div')];
  const showCards = keyedList(cards, ([name, values]) => cardKey(session, name, values), createCard);
  const systems = matchingSystems(session, signal, add);
  const assemblage = chipPicker({
    label: 'Assemblage',
    placeholder: 'none',
    options: () => session.assemblages(),
    change: (names) => adjust({ assemblage: names.at(-1), without: null }),
  });
  const adder = picker({
    label: 'Add a component',
    placeholder: '+ Add a component',
    options: () => componentOptions(session, ({ name }) => !chosen().includes(name)),
    pick: ({ name }) => add(name),
  });
  const label = h('input', { name: 'label', placeholder: 'none', autocomplete: 'off' });
  const count = h('input', { name: 'count', value: 1, required: true, autocomplete: 'off' });

  const except = (names, name) => names.filter((other) => other !== name);
  const typedInto = (name) => [...(typed.get(name) ?? [])];

  function chosen() {
    return [...new Set([...entries(inherited).map(([name]) => name), ...listParam('with')])].filter(
      (name) => session.components.has(name) && !listParam('without').includes(name),
    );
  }

  function add(name) {
    const added = name in inherited ? listParam('with') : [...listParam('with'), name];
    adjust({ with: added.join(), without: except(listParam('without'), name).join() });
  }

  function remove(name) {
    typed.delete(name);
    const removed = name in inherited ? [...listParam('without'), name] : listParam('without');
    adjust({ with: except(listParam('with'), name).join(), without: removed.join() });
  }

  function valuesOf(name, own = typedInto(name)) {
    const defaults = entries(session.components.get(name).fields).map(([field, definition]) => [
      field,
      definition.default,
    ]);
    return objectOf([...defaults, ...entries(inherited[name]), ...own]);
  }

  function overridesOf(name) {
    const start = valuesOf(name, []);
    return typedInto(name).map(([field, value]) => [field, patchOf(session, name, field, start[field], value)]);
  }

  function createCard([name, values]) {
    const { element, show } = componentCard(name, fieldsOf(session, name, values), {
      commit: (field, value) => typed.set(name, new Map([...typedInto(name), [field, value]])),
      remove: () => remove(name),
    });
    return { element, update: ([, now]) => show(now) };
  }

  function render(resolved) {
    inherited = resolved;
    assemblage.show(listParam('assemblage'));
    showCards(chosen().map((name) => [name, valuesOf(name)]));
    systems.show(chosen());
  }

  async function spawn(event) {
    event.preventDefault();
    const components = objectOf([
      ...chosen().map((name) => [name, objectOf(overridesOf(name))]),
      ...listParam('without')
        .filter((name) => name in inherited)
        .map((name) => [name, null]),
    ]);
    const body = { assemblage: route.params.assemblage, label: label.value || undefined, components };
    try {
      const { ids } = await session.write('POST', ['entities'], { ...body, count: TYPES.int.read(count.value) });
      fill(refusal);
      toast(`Spawned ${counted(ids.length, 'entity', 'entities')}.`);
      adjust({ id: ids[0], at: null });
    } catch (error) {
      fill(refusal, problem(error));
    }
  }

  session.watch(signal, {
    every: REFRESH_MS,
    async load() {
      const name = route.params.assemblage;
      return name ? (await session.read(['assemblages', name])).resolved : objectOf([]);
    },
    show: render,
    fail(error) {
      if (error.status === 404) render(objectOf([]));
      fill(refusal, problem(error));
    },
  });

  return h(
    '.scroll.page',
    h(
      '.spawn',
      h(
        'form.stack',
        { onsubmit: spawn },
        h('div', h('h1', 'Spawn'), h('p.muted', 'Start from an assemblage, pick components, or both.')),
        assemblage.element,
        h(
          '.spawn-options',
          labelled('Label', label),
          labelled('How many', count),
          button('Spawn', undefined, { type: 'submit', kind: 'primary', symbol: 'add' }),
        ),
        refusal,
        adder,
        cards,
      ),
      systems.element,
    ),
  );
}
