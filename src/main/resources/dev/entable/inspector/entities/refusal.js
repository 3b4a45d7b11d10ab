// @ts-check
// What a view shows in place of its entities when the server refuses to list them.

import { adjust } from '../route.js';
import { h } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { button, problem } from '../ui/parts.js';

/** @import { Session } from '../types.js' */

/**
 * @param {Session} session
 * @param {{ status: number, code?: string, message: string }} error
 * @param {HTMLElement | false} remedy a button that is offered if the request itself is at fault
 */
export function refusal(session, error, remedy) {
  const isOfThePast = session.at !== undefined && error.status === 400 && error.code?.startsWith('unknown_');
  return h(
    '.notice',
    problem(error),
    isOfThePast && h('p', `Tick ${grouped(session.at)} knows only the definitions that the world had then.`),
    h('.row', error.status === 400 && remedy, isOfThePast && button('Back to live', () => adjust({ at: null }))),
  );
}
