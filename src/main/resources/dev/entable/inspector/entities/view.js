// The live table of entities, under its filters.

import { applyDefinitions } from '../definitions/apply.js';
import { adjust, onRoute, viewHref } from '../route.js';
import { h, setText, slot } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { button, link, notice, problem } from '../ui/parts.js';
import { chosenColumns, columnPicker } from './columns.js';
import { clearFilters, filterBar, filterQuery } from './filters.js';
import { RowSource } from './row-source.js';
import { entityTable } from './table.js';

export function entitiesView(session, signal) {
  const source = new RowSource(session, () => reload());
  const [total, message] = [h('span.muted', { id: 'total' }), h('.overlay')];
  const showMessage = slot(message);
  const table = entityTable(signal, { scrolled: () => reload(), inspect: (id) => adjust({ id }) });
  const reload = session.watch(signal, {
    load: () => source.load(filterQuery(), table.range()),
    show(rows) {
      const filtered = Object.keys(filterQuery()).length > 0;
      table.setColumns(chosenColumns(session));
      table.show(rows);
      setText(
        total,
        filtered && session.at === undefined
          ? `${grouped(rows.total)} of ${counted(session.status.entityCount, 'entity', 'entities')}`
          : counted(rows.total, 'entity', 'entities'),
      );
      showMessage(
        `${rows.total > 0} ${filtered} ${session.components.size}`,
        () => !rows.total && empty(session, filtered),
      );
    },
    fail(error) {
      if (error.status === 0) return;
      table.show({ total: 0, start: 0, items: [] });
      setText(total, '');
      showMessage(error.message, () =>
        h('.notice', problem(error), error.status === 400 && button('Clear the filters', clearFilters)),
      );
    },
  });

  let filters;
  onRoute(signal, () => {
    if (filters !== JSON.stringify(filterQuery())) table.scrollToTop();
    filters = JSON.stringify(filterQuery());
  });
  return [
    filterBar(session, signal),
    h('.fill', table.element, message),
    h('footer.statusbar', total, h('.spacer'), columnPicker(session, signal)),
  ];
}

function empty(session, filtered) {
  if (filtered)
    return notice(
      'No entity matches',
      'Loosen the filters, or wait for one to appear.',
      button('Clear the filters', clearFilters),
    );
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
