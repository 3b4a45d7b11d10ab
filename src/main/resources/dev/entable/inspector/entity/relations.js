// An entity's children, and the other entities that refer to it.

import { h, keyedList, setText, slot } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { entityLink } from '../ui/parts.js';
import { treeLink } from './ancestry.js';

const MOST_SHOWN = 50;
const REFRESH_MS = 1000;

export function relations(session, id, signal) {
  const children = linkList(
    'Children',
    (child) => child.label ?? child.assemblage ?? '',
    (child) => treeLink(child.id),
  );
  const referrers = linkList('Referrers', ({ component, field }) => `${component}.${field}`);
  const isChild = ({ component, field }) => component === 'ChildOf' && field === 'parent';
  session.watch(signal, {
    every: REFRESH_MS,
    async load() {
      const { at } = session;
      const { items } = await session.read(['entities', id, 'referrers'], { at }, { exact: false });
      const query = { at, where: `ChildOf.parent = ${id}`, select: '', limit: MOST_SHOWN };
      return [items, items.some(isChild) ? await session.read(['entities'], query) : { items: [], total: 0 }];
    },
    show([all, page]) {
      const others = all.filter((referrer) => !isChild(referrer));
      children.show(page.items, page.total);
      referrers.show(others.slice(0, MOST_SHOWN), others.length);
    },
  });
  return [children.element, referrers.element];
}

function linkList(title, describe, linkToAll = () => null) {
  const [count, list, more, all] = [h('small'), h('ul.links'), h('p.muted'), h('.contents')];
  const showAll = slot(all);
  const showItems = keyedList(
    list,
    (item) => `${item.id} ${describe(item)}`,
    (item) => ({ element: h('li', entityLink(item.id), h('span', describe(item))) }),
  );
  const element = h('section.section', { hidden: true, 'aria-label': title }, h('h3', title, count, all), list, more);
  return {
    element,
    show(items, total) {
      element.hidden = !total;
      setText(count, grouped(total));
      setText(more, total > items.length ? `and ${grouped(total - items.length)} more` : '');
      showItems(items);
      showAll(items[0]?.id, () => items.length > 0 && linkToAll(items[0]));
    },
  };
}
