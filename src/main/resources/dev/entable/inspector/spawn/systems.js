// Which systems would work on an entity with the picked components, and what the others lack.

import { h, slot } from '../ui/dom.js';
import { section } from '../ui/parts.js';

const REFRESH_MS = 5000;

/** `add(component)` picks a missing one. Gives `{element, show(components)}`. */
export function matchingSystems(session, signal, add) {
  const element = h('.stack');
  const show = slot(element);
  let systems = null;
  let picked = [];

  function render() {
    if (!systems) return;
    const verdicts = systems
      .filter(({ requires, without }) => requires.length || without.length)
      .map(({ name, enabled, requires, without }) => ({
        name,
        enabled,
        missing: requires.filter((component) => !picked.includes(component)),
        excluding: without.filter((component) => picked.includes(component)),
      }));
    const matches = ({ missing, excluding }) => !missing.length && !excluding.length;
    show(JSON.stringify(verdicts), () => [
      list(
        'matching',
        'Systems that would match',
        verdicts.filter(matches),
        systems.length ? 'None yet. Add what one below lacks.' : 'This world runs no game, so it has no systems.',
      ),
      !verdicts.every(matches) &&
        list(
          'others',
          'Other systems',
          verdicts.filter((verdict) => !matches(verdict)),
        ),
    ]);
  }

  function list(kind, title, verdicts, whenEmpty) {
    return section(title, verdicts.length ? h(`ul.verdicts.${kind}`, verdicts.map(row)) : h('p.muted', whenEmpty));
  }

  function row({ name, enabled, missing, excluding }) {
    return h(
      'li',
      h('strong', name),
      !enabled && h('small', 'switched off'),
      h('.spacer'),
      missing.map((component) =>
        h('button.chip.missing', { type: 'button', onclick: () => add(component) }, `+ ${component}`),
      ),
      excluding.map((component) => h('small', `not with ${component}`)),
    );
  }

  session.watch(signal, {
    every: REFRESH_MS,
    routed: false,
    load: () => session.read(['systems']),
    show({ items }) {
      systems = items;
      render();
    },
  });
  return {
    element,
    show(components) {
      picked = components;
      render();
    },
  };
}
