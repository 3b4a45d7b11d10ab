// What client.js makes of answers that only a proxy, or a server with TLS, can give. Run it with node.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../main/resources/dev/entable/http/client/client.js';

/** A client whose requests get these answers in turn, and then the last again. `asked` has the origin of each. */
function answering(url, ...answers) {
  const asked = [];
  globalThis.fetch = async (address) => {
    asked.push(new URL(address).origin);
    const [status, type, body] = answers[Math.min(asked.length, answers.length) - 1];
    return new Response(body, { status, headers: { 'Content-Type': type } });
  };
  return { client: connect({ url, world: 'shop', token: 'secret' }), asked };
}

const RESULT = [200, 'application/json', '{"result": 7}'];
const ownedBy = (owner) => [421, 'application/problem+json', JSON.stringify({ code: 'owned_elsewhere', owner })];

test("a proxy's code does not have an event sent again", async () => {
  const { client, asked } = answering('http://a.test', [503, 'application/json', '{"code": "unavailable"}']);

  await assert.rejects(client.send('Note'), { code: 'http_error', status: 503 });
  assert.equal(asked.length, 1);
});

test("a proxy's numeric code leaves a command's outcome open", async () => {
  const { client } = answering('http://a.test', [500, 'application/problem+json', '{"code": 13}']);

  await assert.rejects(client.call('Buy'), { name: 'EntableError', code: 'no_answer' });
});

test('a token does not follow a 421 from https to http', async () => {
  const { client, asked } = answering('https://a.test', ownedBy('http://b.test'), ownedBy('https://c.test'), RESULT);

  assert.equal(await client.call('Buy'), 7);
  assert.deepEqual(asked, ['https://a.test', 'https://a.test', 'https://c.test']);
});

test('a redirect is named, though a browser gives it the status 0', async () => {
  const { client } = answering('http://a.test');
  globalThis.fetch = async () => Response.error();

  await assert.rejects(client.call('Buy'), { code: 'http_error', message: /answered with a redirect/ });
});

test('a view backs off from streams that end after their snapshot', async () => {
  const snapshot = [200, 'text/event-stream', 'event: snapshot\ndata: {"tick": 1, "items": []}\n\n'];
  const { client, asked } = answering('http://a.test', snapshot);

  const start = Date.now();
  const view = client.view();
  while (asked.length < 6) await sleep(10);
  view.close();

  // The five pauses are at least 50, 100, 200, 400 and 800 ms.
  assert.ok(Date.now() - start > 1500);
});
