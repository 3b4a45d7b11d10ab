// Lets a Java test use client.js: node remote.js CLIENT OPTIONS. Each line of input is [action, ...arguments] in JSON,
// and is answered by one line.

import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const { connect, EntableError } = await import(pathToFileURL(process.argv[2]));
const { url, world, login } = JSON.parse(process.argv[3]);

// As on a page that is served over plain HTTP.
Object.defineProperty(crypto, 'randomUUID', { value: undefined });

const seen = { logins: 0, connections: 0, heard: [], stopped: null, uncaught: [] };
process.on('uncaughtException', (error) => seen.uncaught.push(error.message));

async function logIn() {
  seen.logins++;
  const response = await fetch(`${login.url}/api/v1/worlds/${world}/tokens`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${login.secret}` },
    body: JSON.stringify(login.grant),
  });
  if (!response.ok) throw new Error(`The login was answered ${response.status}.`);
  return (await response.json()).token;
}

const client = connect({ url, world, token: login.once ? await logIn() : logIn });
let view;

const describe = (error) => ({ ours: error instanceof EntableError, status: error.status, code: error.code, message: error.message });
const settled = (promise) => promise.then((result) => ({ result }), describe);

const actions = {
  call: (name, fields) => settled(client.call(name, fields)),
  send: (type, data) => settled(client.send(type, data)),
  callAtOnce: (name, all) => Promise.all(all.map((fields) => actions.call(name, fields))),
  sendAtOnce: (type, all) => Promise.all(all.map((data) => actions.send(type, data))),
  callWithInfinity: (name, field) => actions.call(name, { [field]: -Infinity }),
  view(listenerThrows) {
    let wasConnected = false;
    view = client.view({
      onChange({ connected }) {
        if (connected && !wasConnected) seen.connections++;
        wasConnected = connected;
        if (listenerThrows) throw new Error('A fault of the page.');
      },
      onEvent: (event) => seen.heard.push(event),
      onError: (error) => (seen.stopped = describe(error)),
    });
    return {};
  },
  state: () => ({
    ...seen,
    connected: view?.connected,
    error: view?.error?.code ?? null,
    tick: view?.tick,
    entities: Object.fromEntries(view?.entities ?? []),
  }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [action, ...values] = JSON.parse(line);
  console.log(JSON.stringify(await actions[action](...values)));
}
// Nothing may keep the process alive after this.
view?.close();
