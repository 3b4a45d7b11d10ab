// @ts-check
// The lines of the tree: an entity, or the way to its other siblings.

import { route } from '../route.js';
import { h, setText, slot } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { transientMark } from '../ui/marks.js';
import { PAGE } from './branches.js';

/** @import { EntityRow, PageRow, Row } from './branches.js' */

/**
 * @param {Row} first
 * @param {(key: string, onTwisty: boolean) => void} clicked
 */
export function treeRow(first, clicked) {
  const twisty = h('span.twisty');
  const element = h('.tree-row', {
    role: 'treeitem',
    tabIndex: -1,
    ariaLevel: first.depth + 1,
    onclick: (/** @type {MouseEvent} */ event) => clicked(first.key, event.target === twisty),
  });
  element.style.setProperty('--depth', first.depth);
  element.append(twisty);
  return { element, update: 'entity' in first ? entityParts(element) : pageParts(element) };
}

/** @param {HTMLElement} element */
function entityParts(element) {
  const [id, label, assemblage, marks, count] = ['span.id', 'span.label', 'span.muted', 'span.contents', 'small'].map(
    (selector) => h(selector),
  );
  const showMarks = slot(marks);
  element.append(id, label, assemblage, marks, count);
  return (/** @type {EntityRow} */ { entity, isParent, children }) => {
    element.ariaSelected = String(String(entity.id) === route.params.id);
    element.ariaExpanded = isParent ? String(children !== undefined) : null;
    element.classList.toggle('inactive', !entity.active);
    setText(id, entity.id);
    setText(label, entity.label ?? '');
    setText(assemblage, entity.assemblage ?? '');
    setText(count, children === undefined ? '' : counted(children, 'child', 'children'));
    showMarks(entity.transient, () => entity.transient && transientMark());
  };
}

/** @param {HTMLElement} element */
function pageParts(element) {
  const text = h('span.turn');
  element.append(text);
  return (/** @type {PageRow} */ { earlier, count }) => {
    const share = count > PAGE ? `${PAGE} of ${grouped(count)}` : grouped(count);
    setText(text, `Show the ${earlier ? 'previous' : 'next'} ${share}`);
  };
}
