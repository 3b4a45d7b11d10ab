// Asks for a token when the server wants one.

import { getToken, hasToken, request, setToken } from './api.js';
import { ask } from './ui/dialog.js';
import { h } from './ui/dom.js';
import { labelled } from './ui/parts.js';

export const READ_ONLY = 'This token may only look. Use the full token to change anything.';

const tokens = new EventTarget();
let asking = null;

/** Runs a call to the server, and runs it again with a token if it is refused for lack of one. */
export async function authorized(action) {
  for (;;) {
    const token = getToken();
    try {
      return await action();
    } catch (error) {
      if (error.status !== 401) throw error;
      // A late refusal says nothing about a token that was entered since.
      if (token !== getToken()) continue;
      setToken('');
      await askForToken();
    }
  }
}

/** As `request`, asking for a token if need be. */
export function call(method, path, options) {
  return authorized(() => request(method, path, options));
}

/** Whether this tab may change things. No route tells, but the read token is refused before a method is looked at. */
export async function mayWrite() {
  return !hasToken() || (await request('POST', '/games').catch((error) => error)).status !== 403;
}

/** Calls a listener now, and whenever the user has entered another token, until the signal aborts. */
export function onToken(signal, listener) {
  tokens.addEventListener('change', listener, { signal });
  listener();
}

/** Shows the one dialog that all waiting calls share. */
export function askForToken() {
  const input = h('input', { name: 'token', type: 'password', required: true, pattern: '[ -~]+', autocomplete: 'off' });
  asking ??= ask({
    title: hasToken() ? 'Use another token' : 'This server needs a token',
    body: [
      h(
        'p',
        'Enter the value of the server’s ',
        h('code', '--token'),
        ', or of its ',
        h('code', '--read-token'),
        ' to look without changing anything. This tab keeps it until you close it.',
      ),
      labelled('Token', input),
    ],
    action: 'Connect',
    cancellable: hasToken(),
    submit: () => useToken(input.value.trim()),
  }).finally(() => (asking = null));
  return asking;
}

async function useToken(token) {
  try {
    await request('GET', '/games', { headers: { Authorization: `Bearer ${token}` } });
  } catch (error) {
    throw error.status === 401 ? new Error('The server does not accept this token. Check it and try again.') : error;
  }
  setToken(token);
  tokens.dispatchEvent(new Event('change'));
}
