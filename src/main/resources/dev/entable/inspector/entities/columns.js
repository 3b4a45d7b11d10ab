// Which components have their fields shown as columns.

import { entries } from '../json.js';
import { adjust, listParam, onRoute, route } from '../route.js';
import { chipPicker, componentOptions } from '../ui/picker.js';

const MOST_GUESSED_FIELDS = 4;
// No component can have this name, and an empty param would vanish from the URL.
const NONE = '.';
const guesses = new WeakMap();

/** The `{component, field, type}` of each column. */
export function chosenColumns(session) {
  return chosenComponents(session).flatMap((component) =>
    fieldsOf(session, component).map(([field, { type }]) => ({ component, field, type })),
  );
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

/** Those that the user chose, or else those filtered by, or else those that most entities have. */
function chosenComponents(session) {
  const withFields = (names) => names.filter((name) => fieldsOf(session, name).length);
  if (route.params.columns) return withFields(listParam('columns'));
  const filtered = withFields(listParam('with'));
  return filtered.length ? filtered : withFields(guesses.get(session));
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
