// A live plot of two numeric fields of one component, a dot for each entity.

import { clearFilters, whereInput } from '../entities/filters.js';
import { refusal } from '../entities/refusal.js';
import { entries } from '../json.js';
import { adjust, onRoute, route, viewHref } from '../route.js';
import { fill, h, keyedList, setText, slot } from '../ui/dom.js';
import { counted, grouped, NUMERIC_TYPES } from '../ui/format.js';
import { button, checkbox, link, notice, select, splitName } from '../ui/parts.js';
import { mapCanvas } from './canvas.js';
import { loadDots } from './dots.js';

const FRAME_MS = 30;

export function mapView(session, signal) {
  const element = h('.contents');
  const show = slot(element, signal);
  const render = () => {
    const usable = plottable(session).length > 0;
    show(usable || `none ${session.readOnly}`, (life) =>
      usable
        ? liveMap(session, life)
        : notice(
            'Nothing to plot',
            'The map needs a component with two numeric fields, such as Position with x and y.',
            !session.readOnly &&
              link('a.button.primary', () => viewHref('components', { new: 1 }), 'Define a component'),
          ),
    );
  };
  session.on('components', signal, render);
  session.on('status', signal, render);
  return element;
}

function liveMap(session, signal) {
  const map = mapCanvas(signal);
  const [total, legend, message] = [h('span.muted', { id: 'total' }), h('ul.legend'), h('.overlay')];
  const caveat = h('p.note.caveat');
  const showMessage = slot(message);
  const showLegend = keyedList(legend, ({ name, colour }) => `${colour} ${name}`, legendEntry);
  const upward = checkbox('Y points up', { onchange: ({ target }) => adjust({ up: target.checked }) });
  const kinds = new Map();
  session.watch(signal, {
    every: FRAME_MS,
    load: () => loadDots(session, chosenAxes(session), kinds),
    show(dots) {
      map.show(dots);
      upward.control.checked = dots.axes.up;
      showLegend(dots.groups);
      const all = counted(dots.total, 'entity', 'entities');
      setText(total, dots.count < dots.total ? `${grouped(dots.count)} of ${all} shown` : all);
      setText(caveat, dots.caveat);
      const { component } = dots.axes;
      showMessage(
        !dots.total && `${component} ${dots.defined}`,
        () =>
          !dots.total &&
          (dots.defined
            ? notice(`No entity with ${component} matches`, 'Choose another component, or loosen the condition.')
            : notice(`${component} is not yet defined at this tick`, 'Choose another component, or a later tick.')),
      );
    },
    fail(error) {
      if (error.status === 0) return;
      map.clear();
      showLegend([]);
      setText(total, '');
      setText(caveat, '');
      showMessage(`${error.message} ${session.at}`, () =>
        refusal(session, error, button('Clear the condition', clearFilters)),
      );
    },
  });
  return [
    h('.toolbar.row.wrap.axes', axisControls(session, signal), whereInput(session, signal)),
    caveat,
    legend,
    h('.fill', map.element, message),
    h(
      'footer.statusbar.wrap',
      total,
      h('.spacer'),
      h('span.muted.hint', 'Drag to pan, scroll to zoom, click a dot to inspect it.'),
      upward,
      button('Fit', map.fit, { symbol: 'fit', kind: 'quiet' }),
    ),
  ];
}

function axisControls(session, signal) {
  const element = h('.contents');
  const render = () => {
    const axes = chosenAxes(session);
    if (!axes) return;
    const focused = element.contains(document.activeElement) && document.activeElement.name;
    const control = (name, caption, options, resets) =>
      h(
        'label.captioned',
        h('span.caption', caption),
        select({ name, onchange: ({ target }) => adjust({ ...resets, [name]: target.value }) }, options, axes[name]),
      );
    const fields = numericFields(session.components.get(axes.component));
    fill(
      element,
      control(
        'component',
        'Plot',
        plottable(session).map(({ name }) => name),
        { x: null, y: null },
      ),
      control('x', 'X axis', fields),
      control('y', 'Y axis', fields),
    );
    if (focused) element.querySelector(`[name=${focused}]`).focus();
  };
  session.on('components', signal, render);
  onRoute(signal, render);
  return element;
}

/** What the URL asks for, as far as that exists; otherwise the commonest component, preferring one with x and y. */
function chosenAxes(session) {
  const weight = (component) => component.entityCount * (component.fields.x && component.fields.y ? 1000 : 1);
  const candidates = plottable(session).sort((a, b) => weight(b) - weight(a));
  const component = candidates.find(({ name }) => name === route.params.component) ?? candidates[0];
  if (!component) return null;
  const fields = numericFields(component);
  const x = [route.params.x, 'x', fields[0]].find((name) => fields.includes(name));
  const y = [route.params.y, 'y', fields.find((name) => name !== x)].find((name) => fields.includes(name));
  // Places in a game count downwards, as on a screen; any other number is plotted as in a chart.
  const up = route.params.up ? route.params.up === 'true' : y !== 'y';
  return { component: component.name, x, y, up };
}

function plottable(session) {
  return [...session.components.values()].filter((component) => numericFields(component).length >= 2);
}

function numericFields(component) {
  return entries(component.fields)
    .filter(([, { type }]) => NUMERIC_TYPES.includes(type))
    .map(([name]) => name);
}

function legendEntry({ name, colour }) {
  const [dot, count] = [h('i'), h('small')];
  dot.style.background = colour;
  return {
    element: h('li', dot, h('span', name === null ? 'no assemblage' : splitName(name)[1]), count),
    update: ({ dots }) => setText(count, grouped(dots.length)),
  };
}
