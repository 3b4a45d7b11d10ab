// Browsing assemblages, as a tree of who extends whom.

import { downloadSheet } from '../definitions/files.js';
import { definitionIndex } from '../definitions/index.js';
import { stringify } from '../json.js';
import { onRoute, route } from '../route.js';
import { h, slot } from '../ui/dom.js';
import { button, notice } from '../ui/parts.js';
import { attempt } from '../ui/toast.js';
import { createAssemblage } from './naming.js';
import { assemblagePage } from './page.js';

const REFRESH_MS = 2000;

export function assemblagesView(session, signal) {
  const create = () => createAssemblage(session, outlines);
  const tools = button('CSV', () => attempt(() => downloadSheet(session.name)), {
    kind: 'quiet',
    symbol: 'download',
    title: 'Download the assemblages as a sheet',
  });
  const index = definitionIndex(session, signal, { kind: 'assemblage', create, tools });
  const detail = h('.scroll.page');
  const showDetail = slot(detail, signal);
  let outlines = [];

  session.forgetAssemblages();
  session.watch(signal, {
    every: REFRESH_MS,
    routed: false,
    load: () => session.assemblages(),
    show(all) {
      outlines = all;
      index.show(asTree(all));
    },
  });

  function render() {
    const { name } = route.params;
    showDetail(stringify([name ?? '', session.readOnly]), (life) =>
      name
        ? assemblagePage(session, name, life)
        : notice(
            'Assemblages',
            'An assemblage is a template for entities. Choose one from the list, or define one.',
            !session.readOnly && button('New assemblage', create, { kind: 'primary', symbol: 'add' }),
          ),
    );
  }

  onRoute(signal, render);
  session.on('status', signal, render);
  return h('.split.definitions', index.element, detail);
}

/** Each assemblage under its first parent. */
function asTree(outlines) {
  const byParent = Map.groupBy(
    outlines.toSorted((a, b) => a.name.localeCompare(b.name)),
    ({ parents }) => parents[0],
  );
  const below = (parent, depth) =>
    (byParent.get(parent) ?? []).flatMap(({ name, transient }) => [{ name, depth, transient }, ...below(name, depth + 1)]);
  return below(undefined, 0);
}
