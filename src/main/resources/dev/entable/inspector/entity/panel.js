// One entity, live: its values to edit, its relations, and who changed what.

import { namesAt } from '../entities/past-names.js';
import { saveSelection } from '../entities/save.js';
import { cardKey, componentCard, fieldsOf } from '../fields/card.js';
import { fieldEditor } from '../fields/editor.js';
import { entries } from '../json.js';
import { adjust } from '../route.js';
import { h, keyedList, slot } from '../ui/dom.js';
import { transientMark } from '../ui/marks.js';
import { assemblageLink, iconButton, notice } from '../ui/parts.js';
import { componentOptions, picker } from '../ui/picker.js';
import { attempt } from '../ui/toast.js';
import { ancestry } from './ancestry.js';
import { auditTrail } from './audit.js';
import { confirmDestroy } from './destroy.js';
import { EntityEdits } from './edits.js';
import { EntityHistory } from './history.js';
import { relations } from './relations.js';

export function entityPanel(session, id, signal) {
  const patch = (body) => session.write('PATCH', ['entities', id], body);
  const edits = new EntityEdits(session, id);
  const history = new EntityHistory(session, id, signal);
  const label = fieldEditor({ type: 'text' }, 'Entity label', (text) => patch({ label: text || null }));
  const active = fieldEditor({ type: 'bool' }, 'Entity active', (flag) => patch({ active: flag }));
  const [origin, cards, message] = [h('span.origin'), h('.cards'), h('div')];
  const [showOrigin, showMessage] = [slot(origin), slot(message)];
  const showCards = keyedList(cards, ([name, values]) => cardKey(definitions, name, values), createCard);
  const destroy = iconButton('trash', 'Destroy this entity', () => confirmDestroy(session, id, signal));
  const save = iconButton('download', 'Save this entity with its children', () => {
    saveSelection(session, { title: `Save entity ${id}`, filters: { where: `id = ${id}` }, file: `entity-${id}` });
  });
  const close = iconButton('close', 'Close (Esc)', () => adjust({ id: null }));
  let entity = null;
  /** Has the `components` of the tick that is shown. */
  let definitions = null;
  const adder = picker({
    label: 'Add a component',
    placeholder: '+ Add a component',
    options: () => componentOptions(session, ({ name }) => !(name in entity.components)),
    pick: ({ name }) => attempt(() => edits.add(name)),
  });
  const content = h(
    '.stack',
    { hidden: true },
    ancestry(session, id, signal),
    h(
      'div',
      h('.field', h('span.field-name', 'label'), label.element),
      h('.field', h('span.field-name', 'active'), active.element),
    ),
    cards,
    adder,
    relations(session, id, signal),
  );

  function createCard([name, values]) {
    const { element, show } = componentCard(name, fieldsOf(definitions, name, values), {
      definition: definitions.components.get(name),
      commit: (field, value) => edits.set(name, field, value),
      remove() {
        // Now, since by the answer the user may be typing elsewhere.
        adder.querySelector('input').focus({ preventScroll: true });
        return edits.remove(name);
      },
      annotate: (field) => history.ofField(name, field),
    });
    return { element, update: ([, now]) => show(now, Boolean(session.frozen)) };
  }

  session.watch(signal, {
    load() {
      const { at } = session;
      return Promise.all([session.read(['entities', id], { at }), at === undefined ? session : namesAt(session, at)]);
    },
    show(answer) {
      [entity, definitions] = answer;
      const frozen = Boolean(session.frozen);
      content.hidden = false;
      adder.hidden = destroy.disabled = frozen;
      save.disabled = Boolean(entity.transient);
      label.show(entity.label ?? '', frozen);
      active.show(entity.active, frozen);
      showOrigin(`${entity.assemblage} ${entity.transient}`, () => [
        entity.assemblage && assemblageLink(entity.assemblage),
        entity.transient && transientMark(),
      ]);
      showCards(entries(entity.components));
      showMessage(null, () => null);
    },
    fail(error) {
      if (error.status === 0) return;
      content.hidden = destroy.disabled = save.disabled = true;
      showMessage(error.message, () =>
        error.code === 'unknown_entity'
          ? notice(
              `There is no entity ${id}`,
              'It was destroyed, or is not yet spawned at this tick. Its history, if any, is below.',
            )
          : notice('This entity cannot be read', error.message),
      );
    },
  });

  close.dataset.key = 'escape';
  return [
    h('header.row', h('h2', `#${id}`), origin, h('.spacer'), h('.row.reversed', close, destroy, save)),
    h('.scroll.stack', message, content, history.ofEntity(), auditTrail(session, id, signal)),
  ];
}
