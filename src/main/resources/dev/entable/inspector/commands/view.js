// @ts-check
// The game's commands, each with a form that sends it.

import { stringify } from '../json.js';
import { h, keyedList, slot } from '../ui/dom.js';
import { notice, problem } from '../ui/parts.js';
import { commandForm } from './form.js';

/** @import { Session } from '../types.js' */
/** @import { MessageType } from './fields.js' */

const REFRESH_MS = 2000;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function commandsView(session, signal) {
  const [element, forms] = [h('.scroll.page'), h('.commands')];
  const show = slot(element);
  const showForms = keyedList(
    forms,
    (/** @type {MessageType} */ command) => stringify(command),
    (/** @type {MessageType} */ command) => ({ element: commandForm(session, command, signal) }),
  );
  const about = 'The game answers a command between two ticks, also while the world is paused. You call it as the host.';
  const page = h('.stack.loose', h('div', h('h1', 'Commands'), h('p.muted', about)), forms);

  session.watch(signal, {
    every: REFRESH_MS,
    routed: false,
    load: () => session.read(['commands']),
    /** @param {{ items: MessageType[] }} answer */
    show({ items }) {
      showForms(items);
      show(items.length > 0, () => (items.length ? page : none(session.status.game)));
    },
    /** @param {Error} error */
    fail(error) {
      if (!page.isConnected) show(error.message, () => problem(error));
    },
  });
  return element;
}

/** @param {string | null} game */
function none(game) {
  const reason = game ? `The game ${game} declares none.` : 'They come with a game, and this world runs none.';
  return notice('No commands', `A command is a request that the game answers or refuses, such as a trade. ${reason}`);
}
