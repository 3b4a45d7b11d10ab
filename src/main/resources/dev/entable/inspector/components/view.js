// Browsing and editing components.

import { deleteDefinition } from '../definitions/apply.js';
import { definitionIndex } from '../definitions/index.js';
import { stringify } from '../json.js';
import { go, hereHref, onRoute, route, viewHref } from '../route.js';
import { fill, h, setText, slot } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { assemblageLink, button, iconButton, link, notice, section, splitName } from '../ui/parts.js';
import { componentForm, shapeOf } from './form.js';

export function componentsView(session, signal) {
  const create = () => go(hereHref({ new: 1, name: null }));
  const index = definitionIndex(session, signal, { kind: 'component', create });
  const detail = h('.scroll.page');
  const showDetail = slot(detail, signal);
  let form = null;
  let finished = 0;

  function formFor(component, life) {
    form = componentForm(session, component, life, () => {
      finished++;
      render();
    });
    return form;
  }

  function list() {
    index.show(
      [...session.components.values()]
        .sort((a, b) => splitName(a.name)[1].localeCompare(splitName(b.name)[1]))
        .map((each) => ({ name: each.name, note: grouped(each.entityCount), transient: each.transient })),
    );
  }

  function render() {
    if (form?.mustStay()) return;
    const { name, new: isNew } = route.params;
    const component = session.components.get(name);
    showDetail(stringify([isNew ? null : [name ?? '', shapeOf(component)], finished, session.readOnly]), (life) => {
      if (isNew) return h('.stack.loose', h('h1', 'New component'), formFor(null, life).element);
      if (component) return componentPage(session, component, formFor(component, life), life);
      return notice(
        name ? `There is no component ${name}` : 'Components',
        'A component is a name and typed fields, kept in a table of its own. Choose one from the list, or define one.',
        !session.readOnly && button('New component', create, { kind: 'primary', symbol: 'add' }),
      );
    });
  }

  session.on('counts', signal, list);
  session.on('counts', signal, render);
  session.on('status', signal, render);
  onRoute(signal, render);
  return h('.split.definitions', index.element, detail);
}

function componentPage(session, component, form, signal) {
  const { name, table, ownedByGame } = component;
  const entities = link('a', () => viewHref('entities', { with: name }));
  const remove = () => deleteDefinition(session, 'component', name, form.finish);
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
        !ownedByGame && !session.readOnly && iconButton('trash', `Delete ${name}`, remove),
      ),
      h(
        'p.muted',
        'On ',
        entities,
        component.transient
          ? ', in memory only'
          : [
              ', in the table ',
              link('a.mono', () => viewHref('sql', { q: `SELECT * FROM ${table} LIMIT 100` }), table),
            ],
        '.',
      ),
    ),
    ownedByGame && h('p.note', `The game ${session.status.game} owns this component, so only its code can reshape it.`),
    form.element,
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
