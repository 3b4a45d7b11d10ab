// Recent events, newest first, and a way to send one.

import { stringify } from '../json.js';
import { poll } from '../poll.js';
import { adjust, onRoute, route } from '../route.js';
import { h, keyedList, setText, slot } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { button, checkbox, chip, entityLink, notice, tableHead, tickLink } from '../ui/parts.js';
import { sendEvent } from './send.js';

const REFRESH_MS = 200;
const MOST_SHOWN = 200;
const DATA_WIDTH = 400;

export function eventsView(session, signal, log) {
  const filter = h('input', {
    'aria-label': 'Filter events',
    placeholder: 'a type, or text in the data',
    'data-key': '/',
    oninput: () => adjust({ filter: filter.value }),
  });
  const hold = checkbox('Hold the list');
  const [body, total, message] = [h('tbody'), h('span.muted'), h('.overlay')];
  const showMessage = slot(message);
  const showRows = keyedList(
    body,
    ({ serial }) => serial,
    ({ tick, type, data }) => ({
      element: h(
        'tr',
        h('td.number', tickLink(tick)),
        h('td', chip(type)),
        h('td.mono', stringify(data, DATA_WIDTH), subject(data)),
      ),
    }),
  );
  let events = [];

  const refresh = poll(
    signal,
    () => REFRESH_MS,
    async () => {
      if (!hold.control.checked) events = log.events;
      const wanted = filter.value.toLowerCase();
      const matching = events.filter(
        ({ type, data }) => !wanted || `${type} ${stringify(data, DATA_WIDTH)}`.toLowerCase().includes(wanted),
      );
      showRows(matching.slice(-MOST_SHOWN).reverse());
      setText(
        total,
        [
          matching.length > MOST_SHOWN
            ? `The latest ${MOST_SHOWN} of ${counted(matching.length, 'event')}`
            : counted(matching.length, 'event'),
          log.dropped && `${grouped(log.dropped)} more came too fast to be kept`,
        ]
          .filter(Boolean)
          .join('; '),
      );
      if (!log.listening) return;
      showMessage(
        `${matching.length > 0} ${events.length > 0}`,
        () =>
          !matching.length &&
          (events.length
            ? notice('No event matches', 'Change the filter.')
            : notice('No events yet', 'Events show here as they happen. Run the world, or send one.')),
      );
    },
  );

  function clear() {
    log.clear();
    events = [];
    refresh();
  }

  const send = button('Send an event', () => sendEvent(session), { symbol: 'events' });
  session.on('status', signal, () => (send.disabled = Boolean(session.frozen)));
  onRoute(signal, () => (filter.value = route.params.filter ?? ''));
  return [
    h('.toolbar.row', h('label.captioned.grow', h('span.caption', 'Filter'), filter), send),
    h('.fill', h('.scroll', h('table.table.sheet.events', tableHead('>Tick', 'Type', 'Data'), body)), message),
    h('footer.statusbar', total, h('.spacer'), hold, button('Clear', clear, { kind: 'quiet' })),
  ];
}

/** An event's data has no types, but a number under `entity` is very likely an id. */
function subject(data) {
  return Number.isInteger(data?.entity) && [' ', entityLink(data.entity)];
}
