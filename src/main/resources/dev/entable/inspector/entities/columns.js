// Which components have their fields shown as columns.

import { entries } from '../json.js';
import { adjust, listParam, onRoute, route } from '../route.js';
import { chipPicker, componentOptions } from '../ui/picker.js';
import { componentsIn, spell } from './expressions.js';

const MOST_GUESSED_FIELDS = 4;
// No component can have this name, and an empty param would vanish from the URL.
const NONE = '.';
const guesses = new WeakMap();

/**
 * The `{component, field, type, transient, key}` of each column, as defined at the tick that `names` are of.
 * `key` sorts by it, if anything can.
 */
export function chosenColumns(session, names) {
  return chosenComponents(session).flatMap((name) =>
    fieldsOf(session, name).flatMap(([fieldName]) => {
      const { component, field } = names.former(name, fieldName);
      const { fields, transient } = names.components.get(component) ?? {};
      const type = fields?.[field]?.type;
      return type
        ? { component, field, type, transient, key: type === 'entities' ? null : spell(name, fieldName) }
        : [];
    }),
  );
}

/** The change of params that also shows the components that a change of filters newly names. */
export function withNamedColumns(session, filters) {
  if (!route.params.columns) return filters;
  const named = ({ with: names, where }) => [...(names ?? '').split(','), ...componentsIn(where)];
  const [chosen, before] = [chosenComponents(session), named(route.params)];
  const added = named(filters).filter(
    (name) => fieldsOf(session, name).length && ![...chosen, ...before].includes(name),
  );
  return { ...filters, columns: [...new Set([...added, ...chosen])].join(',') || NONE };
}

export function columnPicker(session, signal) {
  const { element, show } = chipPicker({
    label: 'Columns',
    placeholder: 'none',
    options: () => componentOptions(session, ({ name }) => fieldsOf(session, name).length),
    change: (names) => adjust({ columns: names.join(',') || NONE }),
  });
  guesses.set(session, commonest(session));
  onRoute(signal, () => show(chosenComponents(session)));
  return element;
}

/**
 * Those that the user chose. Otherwise those required, or else those that most entities have, after any others that the
 * condition or the order names.
 */
function chosenComponents(session) {
  const withFields = (names) => names.filter((name) => fieldsOf(session, name).length);
  if (route.params.columns) return withFields(listParam('columns'));
  const filtered = withFields(listParam('with'));
  const usual = filtered.length ? filtered : withFields(guesses.get(session));
  const named = withFields([...componentsIn(route.params.where), ...componentsIn(route.params.orderBy)]);
  return [...new Set(named.filter((name) => !usual.includes(name))), ...usual];
}

function commonest(session) {
  let room = MOST_GUESSED_FIELDS;
  return [...session.components.values()]
    .filter(({ entityCount }) => entityCount > session.status.entityCount / 2)
    .sort((a, b) => b.entityCount - a.entityCount)
    .map(({ name }) => name)
    .filter((name) => fieldsOf(session, name).length <= room && (room -= fieldsOf(session, name).length) >= 0);
}

function fieldsOf(session, component) {
  return entries(session.components.get(component)?.fields);
}
