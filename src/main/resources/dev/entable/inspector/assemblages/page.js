// One assemblage: its family, and every value that it resolves to, with where that value comes from.

import { deleteDefinition } from '../definitions/apply.js';
import { cardKey, componentCard, fieldsOf } from '../fields/card.js';
import { fieldEditor } from '../fields/editor.js';
import { entries } from '../json.js';
import { viewHref } from '../route.js';
import { h, keyedList, slot } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { assemblageLink, button, iconButton, link, notice, section } from '../ui/parts.js';
import { componentOptions, picker } from '../ui/picker.js';
import { attempt } from '../ui/toast.js';
import { AssemblageEdits } from './edits.js';
import { family } from './family.js';

const REFRESH_MS = 2000;

export function assemblagePage(session, name, signal) {
  const edits = new AssemblageEdits(session, name);
  const description = fieldEditor({ type: 'text' }, 'Description', (text) => edits.set('description', text));
  const relatives = family(session, name, edits);
  const [cards, dropped, element] = [h('.cards'), h('.row.wrap'), h('div')];
  const showCards = keyedList(cards, ([component, values]) => cardKey(session, component, values), createCard);
  const [showDropped, showPage] = [slot(dropped), slot(element)];
  let assemblage;
  let outlines;

  const isInherited = (component) =>
    outlines.some((outline) => assemblage.extends?.includes(outline.name) && outline.components.includes(component));

  function createCard([component, values]) {
    const origins = new Map();
    const card = componentCard(component, fieldsOf(session, component, values), {
      commit: (field, value) => edits.setField(component, field, value),
      remove: () => edits.setComponent(component, isInherited(component) ? null : undefined),
      annotate(field) {
        const beside = h('.source-of');
        origins.set(field.name, slot(beside));
        return { beside };
      },
    });
    function update([, now]) {
      card.show(now);
      origins.forEach((show, field) => {
        const origin = assemblage.origins[component][field];
        show(origin, () => describeOrigin(origin, component, field));
      });
    }
    return { element: card.element, update };
  }

  function describeOrigin(origin, component, field) {
    if (origin === null) return h('span.muted', 'default');
    if (origin !== name) return [h('span.muted', 'from'), assemblageLink(origin)];
    return [
      h('span.badge', 'set here'),
      iconButton('rewind', `Unset ${component}.${field}`, () =>
        attempt(() => edits.setField(component, field, undefined)),
      ),
    ];
  }

  function page() {
    const adder = picker({
      label: 'Add a component',
      placeholder: '+ Add a component',
      options: () => componentOptions(session, (component) => !(component.name in assemblage.resolved)),
      pick: (component) => attempt(() => edits.setComponent(component.name, {})),
    });
    return h(
      '.stack.loose',
      h(
        '.row.wrap',
        h('h1', name),
        h('.spacer'),
        h(
          '.row',
          link('a.button.primary', () => viewHref('spawn', { assemblage: name }), icon('add'), 'Spawn'),
          link('a.button', () => viewHref('entities', { assemblage: name }), icon('entities'), 'Entities'),
          button('Source', () => attempt(() => edits.editSource()), { symbol: 'source' }),
          iconButton('trash', `Delete ${name}`, () => deleteDefinition(session, 'assemblage', name)),
        ),
      ),
      h('.labelled', h('span', 'Description'), description.element),
      relatives.element,
      section(
        'Components',
        h(
          '.stack',
          cards,
          dropped,
          adder,
          h(
            'p.muted',
            'Changes are saved as you make them. They apply to later spawns, not to the entities that exist.',
          ),
        ),
      ),
    );
  }

  session.watch(signal, {
    every: REFRESH_MS,
    load: () => Promise.all([session.read(['assemblages', name]), session.assemblages()]),
    show(answers) {
      [assemblage, outlines] = answers;
      const nulled = entries(assemblage.components)
        .filter(([, values]) => values === null)
        .map(([component]) => component);
      showPage('page', page);
      description.show(assemblage.description ?? '');
      relatives.show(assemblage, outlines);
      showCards(entries(assemblage.resolved));
      showDropped(nulled.join(), () =>
        nulled.map((component) =>
          button(`Inherit ${component} again`, () => attempt(() => edits.setComponent(component, undefined)), {
            symbol: 'rewind',
          }),
        ),
      );
    },
    fail: (error) =>
      error.status === 404 && showPage('missing', () => notice(`There is no assemblage ${name}`, error.message)),
  });
  return element;
}
