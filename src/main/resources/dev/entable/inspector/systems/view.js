// The systems in the order in which they run.

import { go, viewHref } from '../route.js';
import { h, keyedList, setText, slot } from '../ui/dom.js';
import { duration, grouped } from '../ui/format.js';
import { button, chip, link, notice, problem, tableHead } from '../ui/parts.js';
import { attempt } from '../ui/toast.js';

const REFRESH_MS = 400;

export function systemsView(session, signal) {
  const [element, body, summary] = [h('.scroll.page'), h('tbody'), h('p.muted')];
  const show = slot(element);
  const showRows = keyedList(
    body,
    ({ name }) => name,
    (system) => systemRow(session, system),
  );
  session.watch(signal, {
    every: REFRESH_MS,
    load: () => session.read(['systems'], {}, { exact: false }),
    show({ items }) {
      const total = items.reduce((sum, { enabled, lastMicros }) => sum + (enabled ? lastMicros : 0), 0);
      const budget = duration(1e6 / (session.status.tickRate * session.status.speed));
      setText(
        summary,
        `They run from top to bottom. Their last runs took ${duration(total)} of the ${budget} that a tick has.`,
      );
      showRows(items.map((system) => ({ ...system, share: system.enabled && total ? system.lastMicros / total : 0 })));
      show(items.length > 0, () =>
        items.length
          ? h(
              '.stack.loose',
              h('div', h('h1', 'Systems'), summary),
              h(
                'table.table.systems',
                tableHead('On', '>Order', 'System', 'Requires', '>Priority', '>Matches', '>Time', ''),
                body,
              ),
            )
          : none(session.status.game),
      );
    },
    fail: (error) => error.status && show(error.message, () => problem(error)),
  });
  return element;
}

function none(game) {
  if (game)
    return notice('No systems', `The game ${game} has none, or the server was started without it.`);
  return notice(
    'No systems',
    'Systems come with a game, and this world runs none. Create a world with one.',
    button('See all worlds', () => go('#/')),
  );
}

function systemRow(session, { name, priority, requires, without }) {
  const enabled = h('input.switch', { type: 'checkbox', 'aria-label': `${name} is on`, onclick: flip });
  let switching = false;

  async function flip(event) {
    if (switching) return event.preventDefault();
    const wanted = enabled.checked;
    switching = true;
    const done = await attempt(() => session.write('PATCH', ['systems', name], { enabled: wanted }));
    switching = false;
    if (!done) enabled.checked = !wanted;
  }

  const matches = link('a', () =>
    viewHref('entities', { with: requires.join(), without: without.join(), active: true }),
  );
  const [order, time, bar] = [h('td.number.muted'), h('td.number'), h('i')];
  const element = h(
    'tr',
    h('td', enabled),
    order,
    h('td', h('strong', name)),
    h(
      'td',
      h(
        '.row.wrap.tight',
        requires.map((component) => chip(component)),
        without.map((component) => h('span.chip.missing', `not ${component}`)),
        !requires.length && !without.length && h('span.muted', 'nothing'),
      ),
    ),
    h('td.number.muted', priority),
    h('td.number', matches),
    time,
    h('td', h('.bar', bar)),
  );
  return {
    element,
    update(system, index) {
      if (!switching) enabled.checked = system.enabled;
      Object.assign(enabled, { disabled: Boolean(session.frozen), title: session.frozen ?? '' });
      element.classList.toggle('inactive', !system.enabled);
      setText(order, index + 1);
      setText(matches, grouped(system.matches));
      setText(time, system.enabled ? duration(system.lastMicros) : 'off');
      bar.style.width = `${100 * system.share}%`;
    },
  };
}
