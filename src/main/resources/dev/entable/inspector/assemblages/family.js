// An assemblage's ancestors, heirs and children.

import { entries, stringify } from '../json.js';
import { h, slot } from '../ui/dom.js';
import { assemblageLink, chip, section } from '../ui/parts.js';
import { chipPicker } from '../ui/picker.js';
import { attempt } from '../ui/toast.js';

/** Gives `{element, show(assemblage, outlines)}`. */
export function family(session, name, edits) {
  const parents = chipPicker({
    label: 'Extends',
    placeholder: 'nothing',
    options: async () => (await session.assemblages()).filter((outline) => outline.name !== name),
    change: (names) => attempt(() => edits.set('extends', names)),
  });
  const [lineage, children] = [h('.stack'), h('div')];
  const [showLineage, showChildren] = [slot(lineage), slot(children)];
  return {
    element: [section('Inheritance', h('.stack', parents.element, lineage)), children],
    show(assemblage, outlines) {
      const ancestors = ancestorsOf(name, new Map(outlines.map((outline) => [outline.name, outline.parents])));
      const heirs = outlines.filter((outline) => outline.parents.includes(name)).map((outline) => outline.name);
      parents.show(assemblage.extends ?? []);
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
      showChildren(
        stringify(assemblage.children),
        () => assemblage.children && section('Children', childList(assemblage)),
      );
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

function childList({ children }) {
  return h(
    'ul.children',
    entries(children).map(([key, child]) =>
      h(
        'li',
        h(
          '.row.wrap',
          h('strong', key),
          child === null && h('span.muted', 'removed'),
          child?.assemblage && assemblageLink(child.assemblage),
          entries(child?.components).map(([component]) => chip(component)),
        ),
        child?.children && childList(child),
      ),
    ),
  );
}
