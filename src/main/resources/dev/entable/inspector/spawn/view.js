// Spawns from an assemblage, from picked components, or from both. The URL holds the picks.

import { cardKey } from '../fields/card.js';
import { TYPES } from '../fields/field-types.js';
import { entries, objectOf, stringify } from '../json.js';
import { atMostOnce } from '../retry.js';
import { adjust, go, hereHref, listParam, onRoute, route } from '../route.js';
import { fill, h, keyedList, setText, slot } from '../ui/dom.js';
import { counted } from '../ui/format.js';
import { button, labelled, problem } from '../ui/parts.js';
import { chipPicker, componentOptions, picker } from '../ui/picker.js';
import { toast, warn } from '../ui/toast.js';
import { spawnCard } from './card.js';
import { Choice } from './choice.js';
import { matchingSystems } from './systems.js';

const REFRESH_MS = 5000;

export function spawnView(session, signal) {
  let choice;
  let spawning = false;
  const [cards, refusal, unloaded, frozen] = [h('.cards'), h('div'), h('div'), h('p.note')];
  const showUnloaded = slot(unloaded);
  const showCards = keyedList(
    cards,
    (name) => stringify([choice.assemblage, cardKey(session, name, choice.valuesOf(name))]),
    (name) => spawnCard(session, choice, name, () => remove(name)),
  );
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
  const submit = button('Spawn', undefined, { type: 'submit', kind: 'primary', symbol: 'add' });

  const except = (names, name) => names.filter((other) => other !== name);
  const isShown = (owner) => !signal.aborted && choice === owner;
  const isInherited = (name) => Boolean(choice.inherited?.[name]);

  function chosen() {
    if (!choice.inherited) return [];
    return [...new Set([...entries(choice.inherited).map(([name]) => name), ...listParam('with')])].filter(
      (name) => session.components.has(name) && !listParam('without').includes(name),
    );
  }

  function add(name) {
    const added = isInherited(name) ? listParam('with') : [...listParam('with'), name];
    adjust({ with: added.join(), without: except(listParam('without'), name).join() });
  }

  function remove(name) {
    const [owner, before] = [choice, hereHref({})];
    const overrides = owner.overridesOf(name);
    owner.setOverrides(name, []);
    const removed = isInherited(name) ? [...listParam('without'), name] : listParam('without');
    adjust({ with: except(listParam('with'), name).join(), without: removed.join() });
    if (!overrides.length) return;
    toast(`Removed ${name}, with ${counted(overrides.length, 'value')} of yours.`, {
      undo() {
        owner.setOverrides(name, overrides);
        if (isShown(owner)) add(name);
        else go(before);
      },
    });
  }

  function choose() {
    const name = route.params.assemblage ?? '';
    if (name !== choice?.assemblage) {
      choice = new Choice(session, name);
      showUnloaded(null, () => {});
      fill(refusal);
    }
    render();
  }

  function render() {
    assemblage.show(choice.assemblage ? [choice.assemblage] : []);
    adder.hidden = !choice.inherited;
    showCards(chosen());
    systems.show(chosen());
    showState();
  }

  function showState() {
    setText(frozen, session.frozen ?? '');
    submit.disabled = Boolean(session.frozen) || !choice.inherited;
    submit.ariaBusy = spawning;
  }

  async function spawn(event) {
    event.preventDefault();
    if (spawning) return;
    const owner = choice;
    const components = objectOf([
      ...chosen().map((name) => [name, owner.settingsOf(name)]),
      ...listParam('without')
        .filter(isInherited)
        .map((name) => [name, null]),
    ]);
    const body = { assemblage: owner.assemblage || undefined, label: label.value || undefined, components };
    spawning = true;
    fill(refusal);
    showState();
    try {
      const order = { ...body, count: TYPES.int.read(count.value) };
      const { ids } = await atMostOnce([session.name, 'spawn', stringify(order)], (headers) =>
        session.write('POST', ['entities'], order, {}, headers),
      );
      toast(`Spawned ${counted(ids.length, 'entity', 'entities')}.`);
      if (!signal.aborted && session.at === undefined) adjust({ id: ids[0] });
    } catch (error) {
      if (isShown(owner)) fill(refusal, problem(error));
      else warn(`Spawning ${owner.assemblage || 'an entity'} failed. ${error.message}`);
    } finally {
      spawning = false;
      showState();
    }
  }

  onRoute(signal, choose);
  session.on('components', signal, render);
  session.on('status', signal, showState);
  session.watch(signal, {
    every: REFRESH_MS,
    async load() {
      const asked = choice;
      if (!asked.assemblage) return { asked, resolved: asked.inherited };
      return session.read(['assemblages', asked.assemblage]).then(
        ({ resolved }) => ({ asked, resolved }),
        (error) => ({ asked, resolved: error.status === 404 ? null : asked.inherited, error }),
      );
    },
    show({ asked, resolved, error }) {
      asked.inherited = resolved;
      if (asked === choice) showUnloaded(error?.message ?? null, () => error && problem(error));
      render();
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
        h('.spawn-options', labelled('Label', label), labelled('How many', count), submit),
        frozen,
        unloaded,
        refusal,
        adder,
        cards,
      ),
      systems.element,
    ),
  );
}
