// A client for Entable's REST API and change stream. The inspector and the games' pages share it.
//
//   const world = await request('GET', worldPath('arena'));
//   await request('POST', worldPath('arena', 'events'), { body: { type: 'Key', data: { key: 'H' } } });
//   const entities = new Map();
//   const stop = follow('arena', { with: 'Position' }, { onMessage: (message) => apply(entities, message) });

import { parse, parseExact, stringify } from './json.js';

const TOKEN_KEY = 'entable.token';
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const replays = new WeakSet();

/** A refusal, with the keys of the server's problem document. `status` is 0 if the server did not answer. */
export class ApiError extends Error {
  constructor(status, problem) {
    super(problem.detail);
    Object.assign(this, { code: problem.code, pointer: problem.pointer, line: problem.line, status });
    this.errors = problem.errors ?? [];
  }
}

/** Whether this tab holds a token. */
export function hasToken() {
  return getToken() !== null;
}

/** This tab's token, or null. */
export function getToken() {
  return sessionStorage.getItem(TOKEN_KEY);
}

/** Keeps the token for this tab's requests; an empty one forgets it. */
export function setToken(token) {
  if (token) sessionStorage.setItem(TOKEN_KEY, token);
  else sessionStorage.removeItem(TOKEN_KEY);
}

/** The path of a world, or of something in it: `worldPath('arena', 'entities', 7)`. */
export function worldPath(...segments) {
  return `/worlds/${segments.map(encodeURIComponent).join('/')}`;
}

/**
 * Sends a request to a path under /api/v1 and gives the parsed answer, or throws an ApiError.
 * Options: `query` (undefined and null are left out), `body` (a string or a Blob goes as it is, anything else as
 * JSON), `headers`, `exact` to parse with `parseExact`, and those of `fetch`, such as `signal`.
 */
export async function request(method, path, { exact, ...options } = {}) {
  const response = await send(method, path, options);
  const text = await reachable(response.text(), options.signal);
  const answer = text ? (exact ? parseExact : parse)(text) : null;
  if (answer && response.headers.has('Idempotent-Replayed')) replays.add(answer);
  return answer;
}

/** Whether an answer of `request` repeats that to an earlier request with the same Idempotency-Key. */
export function isReplay(answer) {
  return replays.has(answer);
}

/** As `request`, but gives the Response with its body unread. */
export async function send(method, path, { query = {}, body, headers = {}, ...options } = {}) {
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)));
  const token = getToken();
  const isJson = body !== undefined && typeof body !== 'string' && !(body instanceof Blob);
  const response = await reachable(
    fetch(`/api/v1${path}${search && '?'}${search}`, {
      ...options,
      method,
      cache: 'no-store',
      redirect: 'manual',
      body: isJson ? stringify(body) : body,
      headers: {
        ...(isJson && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
    }),
    options.signal,
  );
  if (response.ok) return response;
  // The page's policy forbids calls to other servers, and a browser does not tell a script where a redirect leads.
  if (response.type === 'opaqueredirect') {
    throw new ApiError(307, {
      code: 'owned_elsewhere',
      detail: 'Another server owns this world. Open this page on that one.',
    });
  }
  const problem = await response.json().catch(() => null);
  throw new ApiError(response.status, { detail: `The server answered ${response.status}.`, ...problem });
}

/**
 * Follows a world's changes, reconnecting until the returned function is called.
 * `onMessage` gets each message with its `kind`, 'snapshot' or 'change'; every connection starts with a snapshot.
 * `onError` gets the ApiError of each lost or refused connection (401: ask for a token and call `setToken`).
 */
export function follow(world, query, { onMessage, onError = () => {}, exact = false }) {
  const controller = new AbortController();
  const { signal } = controller;
  (async () => {
    let delay = FIRST_RETRY_MS;
    while (!signal.aborted) {
      try {
        const response = await openStream(worldPath(world, 'changes'), query, signal);
        for await (const { kind, data } of serverEvents(response, signal)) {
          if (kind === 'error') throw new ApiError(parse(data).status, parse(data));
          if (signal.aborted || (kind !== 'snapshot' && kind !== 'change')) continue;
          delay = FIRST_RETRY_MS;
          onMessage({ ...(exact ? parseExact : parse)(data), kind });
        }
        throw disconnected();
      } catch (error) {
        if (!signal.aborted) (error instanceof ApiError ? onError : reportError)(error);
      }
      await new Promise((resolve) => setTimeout(resolve, delay));
      delay = Math.min(2 * delay, LAST_RETRY_MS);
    }
  })();
  return () => controller.abort();
}

/** Applies a message from `follow` to a Map of entities by id. */
export function apply(entities, message) {
  if (message.kind === 'snapshot') entities.clear();
  for (const id of message.left ?? []) entities.delete(id);
  for (const entity of message.items ?? message.entered ?? []) entities.set(entity.id, entity);
  for (const { components = {}, ...rest } of message.changed ?? []) {
    const entity = Object.assign(entities.get(rest.id), rest);
    for (const [name, values] of Object.entries(components)) {
      if (values === null) delete entity.components[name];
      else entity.components[name] = { ...entity.components[name], ...values };
    }
  }
}

// A browser opens six connections to a server, for all its tabs, and six more for requests without cookies. Streams
// take the latter, so that they never hold up another request, unless a proxy turns them away for lack of its cookie.
async function openStream(path, query, signal) {
  const options = { query, headers: { Accept: 'text/event-stream' }, signal };
  try {
    return await send('GET', path, { ...options, credentials: 'omit' });
  } catch (error) {
    if (![307, 401, 403].includes(error.status)) throw error;
    return send('GET', path, options);
  }
}

// EventSource cannot send an Authorization header, so the stream is read with fetch.
async function* serverEvents(response, signal) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  let event = { kind: '', data: '' };
  try {
    for (;;) {
      const { done, value } = await reachable(reader.read(), signal);
      if (done) return;
      const lines = value.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop();
      for (const line of lines) {
        if (line.startsWith('event:')) event.kind = line.slice('event:'.length).trim();
        else if (line.startsWith('data:')) event.data += line.slice('data:'.length);
        else if (!line.trim()) {
          yield event;
          event = { kind: '', data: '' };
        }
      }
    }
  } finally {
    // When a listener throws, the connection would otherwise stay open beside the next one.
    reader.cancel().catch(() => {});
  }
}

function reachable(promise, signal) {
  return promise.catch((error) => {
    throw signal?.aborted ? error : disconnected();
  });
}

function disconnected() {
  return new ApiError(0, { code: 'disconnected', detail: 'The server does not answer. Check that it is running.' });
}
