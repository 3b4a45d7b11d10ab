// An assemblage's ancestors and heirs.

import { stringify } from '../json.js';
import { h, slot } from '../ui/dom.js';
import { assemblageLink, section } from '../ui/parts.js';
import { chipPicker } from '../ui/picker.js';
import { attempt } from '../ui/toast.js';

/** Gives `{element, show(assemblage, outlines)}`. */
export function family(session, name, edits) {
  let shown = [];
  const parents = chipPicker({
    label: 'Extends',
    placeholder: 'nothing',
    options: async () => (await session.assemblages()).filter((outline) => outline.name !== name),
    change: (names) => attempt(() => edits.changeParents(shown, names)),
  });
  const lineage = h('.stack');
  const showLineage = slot(lineage);
  return {
    element: section(
      'Inheritance',
      h('.stack', h('fieldset', { disabled: session.readOnly }, parents.element), lineage),
    ),
    show(assemblage, outlines) {
      const ancestors = ancestorsOf(name, new Map(outlines.map((outline) => [outline.name, outline.parents])));
      const heirs = outlines.filter((outline) => outline.parents.includes(name)).map((outline) => outline.name);
      shown = assemblage.extends ?? [];
      parents.show(shown);
      showLineage(stringify([ancestors, heirs]), () => [
        ancestors.length > 0 &&
          h(
            '.lineage',
            h('span.muted', 'Applied in order'),
            h(
              'ol',
              ancestors.map((ancestor) => h('li', assemblageLink(ancestor))),
              h('li', h('strong', name)),
            ),
          ),
        heirs.length > 0 && h('.lineage', h('span.muted', 'Extended by'), h('.names', heirs.map(assemblageLink))),
      ]);
    },
  };
}

/** In the order in which their values apply. One that is reached twice stands where it applies last. */
function ancestorsOf(name, parentsByName) {
  const latestFirst = new Set();
  const visit = (heir) =>
    parentsByName
      .get(heir)
      ?.toReversed()
      .forEach((parent) => {
        if (latestFirst.has(parent)) return;
        latestFirst.add(parent);
        visit(parent);
      });
  visit(name);
  return [...latestFirst].reverse();
}
