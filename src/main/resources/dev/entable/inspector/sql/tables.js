// The tables of a world, with the columns that queries most need.

import { entries } from '../json.js';
import { fill, h, moveByArrows } from '../ui/dom.js';

const FIXED = {
  entity: 'entity_id, debug_label, active, assemblage_id',
  entity_component_knowledge: 'entity_id, component_id, knowledge_id',
  component: 'component_id, debug_label, knowledge_table_name, transient, audited',
  component_field: 'component_id, debug_label, column_name, field_type, optional',
  component_enum_value: 'component_id, field_name, debug_label',
  assemblage: 'assemblage_id, debug_label, description',
  assemblage_parent: 'assemblage_id, position, parent_id',
  assemblage_component: 'assemblage_id, component_id, removed',
  assemblage_value: 'assemblage_id, component_id, field_name, field_value',
  assemblage_child: 'assemblage_id, child_id, debug_label',
  assemblage_child_component: 'assemblage_id, child_id, component_id',
  assemblage_child_value: 'assemblage_id, child_id, field_name, field_value',
  disabled_system: 'debug_label',
  world: 'tick, next_entity_id, seed, tick_rate, game',
  entable_audit:
    'audit_id, entity_id, component, field, old_value, new_value, tick, changed_at, changed_by, actor, reason',
};

/** `choose(table)` is called for the one that is clicked. */
export function tableList(session, signal, choose) {
  const filter = h('input', {
    type: 'search',
    'aria-label': 'Filter tables',
    placeholder: 'Filter tables',
    oninput: render,
  });
  const list = h('.scroll');

  function group(title, tables) {
    const shown = tables.filter(([table]) => table.includes(filter.value.toLowerCase()));
    return (
      shown.length > 0 && [
        h('h3', title),
        shown.map(([table, columns]) =>
          h(
            'button.sql-table',
            { title: columns, tabIndex: -1, onclick: () => choose(table) },
            h('span.mono', table),
            h('small', columns),
          ),
        ),
      ]
    );
  }

  function render() {
    // The table of a transient component stays empty.
    const stored = [...session.components.values()].filter(({ transient }) => !transient);
    const knowledge = stored.map(({ table, fields }) => [
      table,
      ['knowledge_id', ...entries(fields).map(([, { column }]) => column)].join(', '),
    ]);
    fill(list, group('Knowledge', knowledge.sort()), group('Fixed tables', Object.entries(FIXED)));
    list.querySelector('button')?.removeAttribute('tabindex');
  }

  session.on('components', signal, render);
  return h('nav.index', { 'aria-label': 'Tables', onkeydown: moveByArrows }, h('.row', filter), list);
}
