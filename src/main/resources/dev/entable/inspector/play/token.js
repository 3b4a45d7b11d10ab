// @ts-check
// Hands the inspector's token to a game's page that it opens. Tabs share no token, and a URL must never hold one.

import { getToken, hasToken, setToken } from '../api.js';

const channel = new BroadcastChannel('entable.token');

/** The props of a link whose page may have this tab's token, however the link is opened. */
export const LENDS_TOKEN = { onclick: lendToken, onauxclick: lendToken, oncontextmenu: lendToken };

/**
 * Asks for the token, if this tab has none.
 *
 * @param {() => void} onToken runs if one comes
 */
export function borrowToken(onToken) {
  if (hasToken()) return;
  channel.onmessage = ({ data }) => {
    if (!data.token || hasToken()) return;
    setToken(data.token);
    onToken();
  };
  channel.postMessage({ wanted: true });
}

/** Answers the next page that asks. */
function lendToken() {
  channel.onmessage = ({ data }) => {
    if (!data.wanted) return;
    channel.onmessage = null;
    channel.postMessage({ token: getToken() });
  };
}
