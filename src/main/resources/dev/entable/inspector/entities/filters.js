// The filters of GET W/entities, held in the URL under the same names.

import { adjust, listParam, onRoute, route } from '../route.js';
import { h } from '../ui/dom.js';
import { select } from '../ui/parts.js';
import { chipPicker, componentOptions } from '../ui/picker.js';
import { withNamedColumns } from './columns.js';

const FILTERS = ['where', 'with', 'without', 'assemblage', 'label', 'active'];

/** The filters in the URL, as a query for the server. */
export function filterQuery() {
  return Object.fromEntries(FILTERS.filter((name) => route.params[name]).map((name) => [name, route.params[name]]));
}

export function clearFilters() {
  adjust(Object.fromEntries(FILTERS.map((name) => [name, null])));
}

export function filterBar(session, signal) {
  const apply = (filters) => adjust(withNamedColumns(session, filters));
  const components = () => componentOptions(session);
  const lists = [
    ['with', 'With', components],
    ['without', 'Without', components],
    ['assemblage', 'Assemblage', () => session.assemblages()],
  ].map(([param, label, options]) => {
    const change = (names) =>
      signal.aborted || apply({ [param]: param === 'assemblage' ? names.at(-1) : names.join(',') });
    const { element, show } = chipPicker({ label, options, change });
    onRoute(signal, () => show(listParam(param)));
    return element;
  });
  const active = select({ 'aria-label': 'Active', onchange: () => adjust({ active: active.value }) }, [
    ['', 'Active or not'],
    ['true', 'Active'],
    ['false', 'Inactive'],
  ]);
  onRoute(signal, () => (active.value = route.params.active ?? ''));
  return h(
    '.toolbar.lines.filters',
    { role: 'search' },
    h(
      '.row.wrap',
      whereInput(session, signal, apply),
      paramInput('label', 'Label', signal, adjust, { placeholder: 'any' }),
      active,
    ),
    h('.row.wrap', lists),
  );
}

/** The input for a `where` condition, with an example from this world. */
export function whereInput(session, signal, apply = adjust) {
  const element = paramInput('where', 'Where', signal, apply, {
    placeholder: example(session),
    className: 'mono',
    'data-key': '/',
  });
  element.classList.add('grow');
  return element;
}

function paramInput(param, caption, signal, apply, props) {
  const input = h('input', {
    'aria-label': caption,
    spellcheck: false,
    // An input also reports a change as it is removed, when the URL is already another view's.
    onchange: () => signal.aborted || apply({ [param]: input.value }),
    onkeydown: ({ key }) => key === 'Escape' && (input.value = shown ?? ''),
    ...props,
  });
  let shown;
  onRoute(signal, () => {
    if (shown !== route.params[param]) input.value = (shown = route.params[param]) ?? '';
  });
  return h('label.captioned', h('span.caption', caption), input);
}

function example(session) {
  for (const { name, fields } of session.components.values()) {
    const field = Object.keys(fields ?? {}).find((key) => ['int', 'float', 'double'].includes(fields[key].type));
    if (field && /^\w+$/.test(name + field)) return `such as ${name}.${field} > 100`;
  }
  return 'Component.field = value';
}
