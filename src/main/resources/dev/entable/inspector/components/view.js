// Browsing and editing components.

import { deleteDefinition } from '../definitions/apply.js';
import { definitionIndex } from '../definitions/index.js';
import { stringify } from '../json.js';
import { go, hereHref, onRoute, route, viewHref } from '../route.js';
import { fill, h, setText, slot } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { assemblageLink, button, iconButton, link, notice, section, splitName } from '../ui/parts.js';
import { componentForm } from './form.js';

export function componentsView(session, signal) {
  const create = () => go(hereHref({ new: 1, name: null }));
  const index = definitionIndex(session, signal, { kind: 'component', create });
  const detail = h('.scroll.page');
  const showDetail = slot(detail, signal);

  function render() {
    const { name, new: isNew } = route.params;
    const component = session.components.get(name);
    index.show(
      [...session.components.values()]
        .sort((a, b) => splitName(a.name)[1].localeCompare(splitName(b.name)[1]))
        .map((each) => ({ name: each.name, note: grouped(each.entityCount) })),
    );
    if (isNew) {
      showDetail('new', () => h('.stack.loose', h('h1', 'New component'), componentForm(session, null)));
    } else if (component) {
      showDetail(stringify({ ...component, entityCount: undefined }), (life) =>
        componentPage(session, component, life),
      );
    } else {
      showDetail(`none ${name}`, () =>
        notice(
          name ? `There is no component ${name}` : 'Components',
          'A component is a name and typed fields, kept in a table of its own. Choose one on the left, or define one.',
          button('New component', create, { kind: 'primary', symbol: 'add' }),
        ),
      );
    }
  }

  session.on('counts', signal, render);
  onRoute(signal, render);
  return h('.split', index.element, detail);
}

function componentPage(session, component, signal) {
  const { name, table, ownedByGame } = component;
  const entities = link('a', () => viewHref('entities', { with: name }));
  session.on('counts', signal, () =>
    setText(entities, counted(session.components.get(name)?.entityCount ?? 0, 'entity', 'entities')),
  );
  return h(
    '.stack.loose',
    h(
      'div',
      h(
        '.row',
        h('h1', name),
        h('.spacer'),
        !ownedByGame && iconButton('trash', `Delete ${name}`, () => deleteDefinition(session, 'component', name)),
      ),
      h(
        'p.muted',
        'On ',
        entities,
        ', in the table ',
        link('a.mono', () => viewHref('sql', { q: `SELECT * FROM ${table} LIMIT 100` }), table),
        '.',
      ),
    ),
    ownedByGame && h('p.note', `The game ${session.status.game} owns this component, so only its code can reshape it.`),
    componentForm(session, component),
    users(session, name),
  );
}

function users(session, name) {
  const element = h('.stack.loose');
  Promise.all([session.read(['systems']), session.assemblages()]).then(
    ([systems, assemblages]) => {
      const requiring = systems.items.filter(({ requires }) => requires.includes(name));
      const holding = assemblages.filter(({ components }) => components.includes(name));
      fill(
        element,
        requiring.length > 0 &&
          section(
            'Required by systems',
            h(
              '.names',
              requiring.map((system) => link('a', () => viewHref('systems'), system.name)),
            ),
          ),
        holding.length > 0 &&
          section(
            'In assemblages',
            h(
              '.names',
              holding.map((each) => assemblageLink(each.name)),
            ),
          ),
      );
    },
    () => {},
  );
  return element;
}
