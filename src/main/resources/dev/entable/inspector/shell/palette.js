// Jumps to anything by name.

import { call } from '../access.js';
import { go, hereHref, viewHref, worldHref } from '../route.js';
import { modal } from '../ui/dialog.js';
import { picker } from '../ui/picker.js';
import { VIEWS } from './views.js';

export function showPalette(session, signal) {
  const places = namedPlaces(session);
  const dialog = modal(
    'dialog.palette',
    'Go to',
    picker({
      label: 'Go to',
      placeholder: 'An entity’s id or label, a component, an assemblage, a world…',
      inline: true,
      options: async (text) => [...(await places), ...entityPlaces(text)],
      pick({ href }) {
        dialog.close();
        go(href);
      },
    }),
  );
  signal.addEventListener('abort', () => dialog.close());
}

function entityPlaces(text) {
  if (/^#?\d+$/.test(text)) return [{ name: text, hint: 'entity', href: hereHref({ id: text.replace('#', '') }) }];
  return text
    ? [{ name: `Entities labelled ${text}`, hint: 'filter', href: viewHref('entities', { label: text }) }]
    : [];
}

async function namedPlaces(session) {
  const [assemblages, worlds] = await Promise.all([session.assemblages(), call('GET', '/worlds')]).catch(() => [
    [],
    { items: [] },
  ]);
  const place =
    (hint, view) =>
    ({ name }) => ({ name, hint, href: viewHref(view, { name }) });
  return [
    ...VIEWS.map(({ name, title }) => ({ name: title, hint: 'view', href: viewHref(name) })),
    ...worlds.items.map(({ name }) => ({ name, hint: 'world', href: worldHref(name) })),
    ...[...(session.components?.values() ?? [])].map(place('component', 'components')),
    ...assemblages.map(place('assemblage', 'assemblages')),
  ];
}
