// The live table of entities, or their tree, under its filters.

import { applyDefinitions } from '../definitions/apply.js';
import { adjust, onRoute, route, viewHref } from '../route.js';
import { liveTree } from '../tree/view.js';
import { h, setText, slot } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { button, link, notice } from '../ui/parts.js';
import { columnPicker } from './columns.js';
import { clearFilters, filterBar, filterQuery } from './filters.js';
import { liveTable } from './live-table.js';
import { orderNote } from './order.js';
import { refusal } from './refusal.js';
import { saveSelection } from './save.js';

export function entitiesView(session, signal) {
  const [total, message] = [h('span.muted', { id: 'total' }), h('.overlay')];
  const caveat = h('p.note.caveat');
  const [layout, controls] = [h('.contents'), h('.contents')];
  const [showMessage, showLayout, showControls] = [slot(message), slot(layout, signal), slot(controls, signal)];
  const save = button('Save these', saveMatches, { symbol: 'download', kind: 'quiet', hidden: true });

  function found(count, remark, guesses) {
    const filtered = Object.keys(filterQuery()).length > 0;
    const matches =
      filtered && session.at === undefined
        ? `${grouped(count)} of ${counted(session.status.entityCount, 'entity', 'entities')}`
        : counted(count, 'entity', 'entities');
    setText(total, matches + remark);
    setText(caveat, guesses);
    save.hidden = !filtered || !count;
    showMessage(
      `${count > 0} ${filtered} ${session.components.size} ${session.frozen}`,
      () => !count && empty(session, filtered),
    );
  }

  function failed(error) {
    setText(total, '');
    setText(caveat, '');
    save.hidden = true;
    const remedy = Object.keys(filterQuery()).length
      ? button('Clear the filters', clearFilters)
      : Boolean(route.params.orderBy) && button('Sort by id', () => adjust({ orderBy: null }));
    showMessage(`${error.message} ${session.at} ${remedy.textContent}`, () => refusal(session, error, remedy));
  }

  function saveMatches() {
    saveSelection(session, { title: 'Save the entities that match', filters: filterQuery(), file: 'part' });
  }

  onRoute(signal, () => {
    const isTree = route.params.layout === 'tree';
    showControls(isTree, (life) => !isTree && [orderNote(life), h('.spacer'), columnPicker(session, life)]);
    showLayout(isTree, (life) => (isTree ? liveTree : liveTable)(session, life, { found, failed }));
  });
  return [
    filterBar(session, signal),
    caveat,
    h('.fill', layout, message),
    h('footer.statusbar.wrap', layoutSwitch(signal), total, save, controls),
  ];
}

function layoutSwitch(signal) {
  const choices = [
    ['Table', null],
    ['Tree', 'tree'],
  ].map(([text, layout]) => {
    const choice = h('button', { type: 'button', onclick: () => adjust({ layout }) }, text);
    onRoute(signal, () => (choice.ariaPressed = (route.params.layout === 'tree') === (layout === 'tree')));
    return choice;
  });
  return h('.layout-switch', { role: 'group', 'aria-label': 'Layout' }, choices);
}

function empty(session, filtered) {
  if (filtered)
    return notice(
      'No entity matches',
      'Loosen the filters, or wait for one to appear.',
      button('Clear the filters', clearFilters),
    );
  if (session.frozen) return notice('This world has no entities', session.frozen);
  if (session.components.size) {
    return notice(
      'This world has no entities',
      'Spawn one from an assemblage, or by picking components.',
      link('a.button.primary', () => viewHref('spawn'), 'Spawn an entity'),
    );
  }
  return notice(
    'This world is empty',
    'Entities are made of components, so define some first.',
    link('a.button.primary', () => viewHref('components', { new: 1 }), 'Define a component'),
    button('Apply a file', () => applyDefinitions(session)),
  );
}
