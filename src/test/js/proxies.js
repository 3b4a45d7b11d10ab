// What client.js makes of answers that only a proxy, or a server with TLS, can give. ProxiesTest runs it, with a key.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../main/resources/dev/entable/http/client/client.js';

const KEY = { pfx: readFileSync(process.argv[2]), passphrase: 'password' };

/** A server on loopback that gives these answers in turn, and then the last again. It stops with the test. */
async function proxy(context, scheme, ...answers) {
  const state = { asked: 0 };
  const answer = (request, response) => {
    const [status, type, body] = answers[Math.min(++state.asked, answers.length) - 1];
    response.writeHead(status, { 'Content-Type': type, Connection: 'close' }).end(body);
  };
  const server = scheme === 'https' ? https.createServer(KEY, answer) : http.createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close());
  state.url = `${scheme}://127.0.0.1:${server.address().port}`;
  state.client = connect({ url: state.url, world: 'shop', token: 'secret' });
  return state;
}

const RESULT = [200, 'application/json', '{"result": 7}'];
const ownedBy = ({ url }) => [421, 'application/problem+json', JSON.stringify({ code: 'owned_elsewhere', owner: url })];

test("a proxy's code does not have an event sent again", async (context) => {
  const server = await proxy(context, 'http', [503, 'application/json', '{"code": "unavailable"}']);

  await assert.rejects(server.client.send('Note'), { code: 'http_error', status: 503 });
  assert.equal(server.asked, 1);
});

test("a proxy's numeric code leaves a command's outcome open", async (context) => {
  const { client } = await proxy(context, 'http', [500, 'application/problem+json', '{"code": 500}']);

  await assert.rejects(client.call('Buy'), { name: 'EntableError', code: 'no_answer' });
});

test('a token does not follow a 421 from https to http', async (context) => {
  const plain = await proxy(context, 'http', RESULT);
  const safe = await proxy(context, 'https', RESULT);
  const first = await proxy(context, 'https', ownedBy(plain), ownedBy(safe));

  assert.equal(await first.client.call('Buy'), 7);
  assert.deepEqual([first.asked, plain.asked, safe.asked], [2, 0, 1]);
});

test('a redirect is named', async (context) => {
  const { client } = await proxy(context, 'http', [307, 'text/plain', '']);

  await assert.rejects(client.call('Buy'), { code: 'http_error', message: /answered with a redirect/ });
});

test('a view backs off from streams that end after their snapshot', async (context) => {
  const snapshot = [200, 'text/event-stream', 'event: snapshot\ndata: {"tick": 1, "items": []}\n\n'];
  const server = await proxy(context, 'http', snapshot);

  const start = Date.now();
  const view = server.client.view();
  while (server.asked < 6) await sleep(10);
  view.close();

  // The five pauses are at least 50, 100, 200, 400 and 800 ms.
  assert.ok(Date.now() - start > 1500);
});
