// One assemblage: its family, and every value that it resolves to, with where that value comes from.

import { deleteDefinition } from '../definitions/apply.js';
import { fieldEditor } from '../fields/editor.js';
import { adjust, onRoute, route, viewHref } from '../route.js';
import { h, setText, slot } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { button, checkbox, iconButton, link, notice, section } from '../ui/parts.js';
import { attempt } from '../ui/toast.js';
import { componentCards } from './cards.js';
import { childList, transientSwitch } from './children.js';
import { AssemblageEdits } from './edits.js';
import { family } from './family.js';
import { renameAssemblage } from './naming.js';
import { Template } from './template.js';

const REFRESH_MS = 2000;

export function assemblagePage(session, name, signal) {
  const propagation = propagationSwitch(session, signal);
  const edits = new AssemblageEdits(session, name, propagation.isOn);
  const description = fieldEditor({ type: 'text' }, 'Description', (text) => edits.set([], ['description'], text));
  const relatives = family(session, name, edits);
  const parts = [transientSwitch, componentCards, childList].map((part) => part({ session, edits }, []));
  const element = h('div');
  const showPage = slot(element);

  function page() {
    const [transient, cards, children] = parts.map((part) => part.element);
    const editable = !session.readOnly;
    return h(
      '.stack.loose',
      h(
        '.row.wrap',
        h('h1', name),
        h('.spacer'),
        h(
          '.row.wrap',
          editable && link('a.button.primary', () => viewHref('spawn', { assemblage: name }), icon('add'), 'Spawn'),
          link('a.button', () => viewHref('entities', { assemblage: name }), icon('entities'), 'Entities'),
          editable && [
            button('Source', () => attempt(() => edits.editSource()), { symbol: 'source' }),
            button('Rename', () => renameAssemblage(edits, name)),
            iconButton('trash', `Delete ${name}`, () => deleteDefinition(session, 'assemblage', name)),
          ],
        ),
      ),
      editable && propagation.element,
      h('.stack', h('.labelled', h('span', 'Description'), description.element), transient),
      relatives.element,
      section('Components', cards),
      section('Children', children),
    );
  }

  session.watch(signal, {
    every: REFRESH_MS,
    load: () => Promise.all([Template.load(session, name), session.assemblages()]),
    show([template, outlines]) {
      if (!template) {
        showPage('missing', () => notice(`There is no assemblage ${name}`, 'It may have been renamed or deleted.'));
        return;
      }
      showPage('page', page);
      description.show(template.written.description ?? '', session.readOnly);
      relatives.show(template.written, outlines);
      parts.forEach((part) => part.show(template));
    },
  });
  return element;
}

/** The server propagates a change only as it is made, so this is chosen beforehand. Gives `{element, isOn()}`. */
function propagationSwitch(session, signal) {
  const label = checkbox('Propagate changes to existing entities', {
    name: 'propagate',
    onchange: () => adjust({ propagate: control.checked ? 1 : null }),
  });
  const { control } = label;
  const hint = h('small');

  function render() {
    control.disabled = Boolean(session.frozen);
    control.checked = Boolean(route.params.propagate) && !session.frozen;
    setText(
      hint,
      control.checked
        ? 'Each change first shows how many entities it would reach.'
        : `Changes are saved as you make them, and apply only to later spawns. ${session.frozen ?? ''}`,
    );
  }

  onRoute(signal, render);
  session.on('status', signal, render);
  return { element: h('.propagation.stack.tight', label, hint), isOn: () => control.checked };
}
