// @ts-check
// Small marks for state that is kept in a special way.

import { h } from './dom.js';

export function transientMark() {
  return h('span.mark.transient', { title: 'Lives in memory only: it is in no table and no save' }, 'transient');
}

/** @param {{ transient?: boolean, audited?: boolean } | undefined} component its definition */
export function componentMarks(component) {
  return [
    component?.transient && transientMark(),
    component?.audited && h('span.mark.audited', { title: 'Each change is recorded in the audit' }, 'audited'),
  ];
}
