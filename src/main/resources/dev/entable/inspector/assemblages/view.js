// Browsing assemblages, as a tree of who extends whom.

import { definitionIndex } from '../definitions/index.js';
import { objectOf } from '../json.js';
import { go, hereHref, onRoute, route } from '../route.js';
import { ask } from '../ui/dialog.js';
import { h, slot } from '../ui/dom.js';
import { button, labelled, notice, select } from '../ui/parts.js';
import { assemblagePage } from './page.js';

const REFRESH_MS = 2000;

export function assemblagesView(session, signal) {
  const create = () => createAssemblage(session, outlines);
  const index = definitionIndex(session, signal, { kind: 'assemblage', create });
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
  onRoute(signal, () => {
    const { name } = route.params;
    showDetail(name, (life) =>
      name
        ? assemblagePage(session, name, life)
        : notice(
            'Assemblages',
            'An assemblage is a template for entities. Choose one on the left, or define one.',
            button('New assemblage', create, { kind: 'primary', symbol: 'add' }),
          ),
    );
  });
  return h('.split', index.element, detail);
}

/** Each assemblage under its first parent. */
function asTree(outlines) {
  const byParent = Map.groupBy(
    outlines.toSorted((a, b) => a.name.localeCompare(b.name)),
    ({ parents }) => parents[0],
  );
  const below = (parent, depth) =>
    (byParent.get(parent) ?? []).flatMap(({ name }) => [{ name, depth }, ...below(name, depth + 1)]);
  return below(undefined, 0);
}

function createAssemblage(session, outlines) {
  const names = outlines.map(({ name }) => name);
  return ask({
    title: 'New assemblage',
    body: [
      labelled('Name', h('input', { name: 'name', required: true, autocomplete: 'off' })),
      labelled('Extends', select({ name: 'parent' }, [['', 'Nothing'], ...names.toSorted()])),
    ],
    action: 'Create',
    async submit({ name, parent }) {
      if (names.includes(name)) throw new Error(`The assemblage '${name}' exists. Choose another name.`);
      await session.write('POST', ['definitions'], {
        assemblages: objectOf([[name, { extends: parent ? [parent] : [] }]]),
      });
      go(hereHref({ name }));
    },
  });
}
