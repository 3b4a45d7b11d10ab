// @ts-check
// Entable's client for players, for browsers and Node 20. GET /api/v1/worlds/{world}/types.d.ts gives its types.
//
//   const game = connect({ url: 'http://127.0.0.1:7070', world: 'main', token });
//   const view = game.view({ onChange: () => draw(view.entities) });
//   await game.call('Buy', { item: 'sword' });
//   await game.send('Move', { dx: 1 });

/** @import * as Api from './client.js' */
/** @typedef {{ id: number, active: boolean, components: Record<string, Record<string, unknown>> }} Entity */
/** @typedef {{ id: number, active?: boolean, components?: Record<string, Record<string, unknown> | null> }} Patch */

/**
 * A `snapshot` has `items`, and a `change` has the other lists.
 *
 * @typedef {object} Message
 * @property {number} tick
 * @property {Patch[]} [items]
 * @property {Patch[]} [entered]
 * @property {Patch[]} [changed]
 * @property {number[]} [left]
 * @property {{ type: string, tick: number, data: unknown }[]} [events]
 */

const CALL_PATIENCE_MS = 30_000;
const CALL_ATTEMPT_MS = 10_000;
/** Input that is older than this would surprise the player more than its loss. */
const EVENT_PATIENCE_MS = 5_000;
/** The server sends a comment in each idle second, so a stream that is silent for this long is dead. */
const SILENCE_MS = 5_000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 4_000;
/** During a takeover, two servers may each name the other as the owner. */
const MAX_HOPS = 3;

/** @implements {Api.EntableError} */
export class EntableError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   * @param {unknown} [cause]
   */
  constructor(status, code, message, cause) {
    super(message, cause === undefined ? {} : { cause });
    this.name = 'EntableError';
    this.status = status;
    this.code = code;
  }
}

/** @type {typeof Api.connect} */
export const connect = ({ url = globalThis.location?.origin, world, token }) => {
  if (!/^https?:\/\/[^/]/i.test(String(url))) {
    throw new TypeError(`The url '${url}' is not a server's address. Give one such as http://127.0.0.1:7070.`);
  }
  if (!world) throw new TypeError("The option 'world' is missing. Give the world's name.");
  const server = new Server(new URL(url).href.replace(/\/+$/, ''), world, token);
  // One command and one event at a time: that keeps their order, and stays below a player's limit.
  const commands = queue(CALL_PATIENCE_MS);
  const events = queue(EVENT_PATIENCE_MS);
  return {
    async call(name, fields) {
      const body = toJson(fields ?? {});
      return commands((deadline) => callCommand(server, name, body, deadline));
    },
    async send(type, data) {
      const body = toJson({ type, data });
      return events((deadline) => sendEvent(server, body, deadline));
    },
    view: (listeners = {}) => new Replica(server, listeners),
  };
};

/** Reaches a world: it knows the present owner and the present token. */
class Server {
  #first;
  #address;
  #path;
  #login;
  /** @type {Promise<string | undefined> | null} */
  #token = null;

  /**
   * @param {string} address
   * @param {string} world
   * @param {Parameters<typeof Api.connect>[0]['token']} login
   */
  constructor(address, world, login) {
    this.#first = this.#address = address;
    this.#path = `/api/v1/worlds/${encodeURIComponent(world)}/`;
    this.#login = login;
  }

  /**
   * Gives what `read` makes of a successful answer. It repeats a request only after 401 and 421, which change nothing.
   *
   * @template T
   * @param {string} route
   * @param {{ method?: string, body?: string, headers?: Record<string, string>, signal: () => AbortSignal }} request
   * @param {(response: Response) => Promise<T>} read
   * @returns {Promise<T>}
   */
  async request(route, request, read) {
    for (let hops = 0, renewed = false; ; ) {
      const asked = (this.#token ??= this.#askForToken());
      const token = await asked.catch((error) => {
        this.#forget(asked);
        throw error;
      });
      const address = this.#address;
      const headers = { ...request.headers, ...(token && { Authorization: `Bearer ${token}` }) };
      let response;
      try {
        // A redirect to another origin would lose the token.
        response = await fetch(address + this.#path + route, {
          ...request,
          headers,
          cache: 'no-store',
          redirect: 'manual',
          signal: request.signal(),
        });
        if (response.ok) return await read(response);
      } catch (cause) {
        this.#leave(address);
        const fix = 'Check the address and the network, and for a page of another origin, --allow-origin.';
        throw new EntableError(0, 'no_answer', `${address} did not answer. ${fix}`, cause);
      }
      const { status } = response;
      const problem = await readProblem(response);
      if (status === 401) this.#forget(asked);
      if (status === 401 && typeof this.#login === 'function' && !renewed) {
        renewed = true;
      } else if (status === 421 && problem?.owner && hops++ < MAX_HOPS) {
        this.#follow(problem.owner);
      } else {
        // A browser hides the status of a redirect.
        const answer = `${address} answered ${status < 400 ? 'with a redirect' : status}.`;
        const detail = problem?.detail ?? `${answer} Check that it is an Entable server, and that the token is a player's.`;
        const error = new EntableError(status, problem?.code ?? 'http_error', detail);
        retryAfterMs.set(error, 1000 * Number(response.headers.get('Retry-After')) || 0);
        if (isOutage(error)) this.#leave(address);
        throw error;
      }
    }
  }

  /** @param {string} owner */
  #follow(owner) {
    if (this.#first.startsWith('https:') && !/^https:/i.test(owner)) {
      const fix = 'Have that server --advertise an https address.';
      throw new EntableError(421, 'owned_elsewhere', `The token would travel unencrypted to the owner, ${owner}. ${fix}`);
    }
    this.#address = owner;
  }

  async #askForToken() {
    let token;
    try {
      token = typeof this.#login === 'function' ? await this.#login() : this.#login;
    } catch (cause) {
      throw new EntableError(0, 'no_token', `The function in 'token' failed: ${cause}`, cause);
    }
    if (this.#login === undefined || (typeof token === 'string' && /^[ -~]+$/.test(token))) return token;
    const fault = token ? 'not printable text' : 'missing';
    throw new EntableError(0, 'no_token', `The token is ${fault}. Give the 'token' that POST tokens answers.`);
  }

  /**
   * Several requests may fail on one token, and only the first has it replaced.
   *
   * @param {Promise<unknown>} token
   */
  #forget(token) {
    if (this.#token === token) this.#token = null;
  }

  /**
   * The first address takes the world over, or names its next owner.
   *
   * @param {string} address
   */
  #leave(address) {
    if (this.#address === address) this.#address = this.#first;
  }
}

/**
 * Gives Entable's own refusal, or null. A proxy's JSON may have a `code` too, which says nothing about what arrived.
 *
 * @param {Response} response
 * @returns {Promise<{ code: string, detail?: string, owner?: string } | null>}
 */
async function readProblem(response) {
  const body = await response.json().catch(() => null);
  const isProblem = response.headers.get('Content-Type')?.startsWith('application/problem+json');
  return isProblem && typeof body?.code === 'string' ? body : null;
}

/** @type {WeakMap<EntableError, number>} */
const retryAfterMs = new WeakMap();

/**
 * Whether the server is out of reach or out of order. The request may have taken effect all the same.
 *
 * @param {EntableError} error
 */
function isOutage({ status, code }) {
  return code === 'no_answer' || [502, 503, 504].includes(status);
}

/** @param {EntableError} error */
function isTemporary(error) {
  return isOutage(error) || error.status === 421 || error.status === 429;
}

/**
 * How long to wait after so many failures in a row. Chance spreads out the players of a server that has come back.
 *
 * @param {EntableError} error
 * @param {number} failures
 */
function pauseMs(error, failures) {
  const backoff = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures);
  return (retryAfterMs.get(error) ?? 0) + backoff * (0.5 + Math.random() / 2);
}

/**
 * Repeats an attempt while its error allows that, and the deadline does.
 *
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {(error: EntableError) => boolean} mayRepeat
 * @param {number} deadline
 */
async function retry(attempt, mayRepeat, deadline) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof EntableError) || !mayRepeat(error)) throw error;
      const pause = pauseMs(error, failures);
      if (Date.now() + pause > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/**
 * Makes a function that runs tasks one after another. A task's patience includes its wait, so no backlog can build up.
 *
 * @param {number} patienceMs
 * @returns {<T>(task: (deadline: number) => Promise<T>) => Promise<T>}
 */
function queue(patienceMs) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (task) => {
    const deadline = Date.now() + patienceMs;
    const result = last.then(() => {
      if (Date.now() < deadline) return task(deadline);
      const reason = `it waited ${patienceMs / 1000} seconds for earlier ones`;
      throw new EntableError(0, 'not_sent', `The request was not sent: ${reason}. Send fewer, or try again later.`);
    });
    last = result.catch(() => {});
    return result;
  };
}

/**
 * @param {Server} server
 * @param {string} name
 * @param {string} body
 * @param {number} deadline
 * @returns {Promise<unknown>}
 */
async function callCommand(server, name, body, deadline) {
  // crypto.randomUUID is missing on pages that are served over plain HTTP.
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const request = post(body, CALL_ATTEMPT_MS, { 'Idempotency-Key': key });
  const attempt = () => server.request(`commands/${encodeURIComponent(name)}`, request, (response) => response.json());
  let mayHaveRun = false;
  /** @param {EntableError} error */
  const mayRepeat = (error) => {
    mayHaveRun ||= error.code === 'no_answer' || error.status >= 500;
    return isTemporary(error);
  };
  try {
    return (await retry(attempt, mayRepeat, deadline)).result;
  } catch (error) {
    // The game is asked only if the key is unused, so its own verdict shows that no earlier attempt took effect.
    if (!mayHaveRun || !(error instanceof EntableError) || error.code.startsWith('command_')) throw error;
    throw new EntableError(0, 'no_answer', `The command '${name}' may or may not have run. ${error.message}`, error);
  }
}

/**
 * Events have no keys, so only a refusal by Entable itself allows a repeat. A proxy's 503 may follow a delivery.
 *
 * @param {Server} server
 * @param {string} body
 * @param {number} deadline
 */
async function sendEvent(server, body, deadline) {
  const attempt = () => server.request('events', post(body, EVENT_PATIENCE_MS), (response) => response.text());
  await retry(attempt, (error) => ['busy', 'unavailable', 'owned_elsewhere'].includes(error.code), deadline);
}

/**
 * @param {string} body
 * @param {number} timeoutMs
 * @param {Record<string, string>} [headers]
 */
function post(body, timeoutMs, headers) {
  const signal = () => AbortSignal.timeout(timeoutMs);
  return { method: 'POST', body, headers: { 'Content-Type': 'application/json', ...headers }, signal };
}

/**
 * JSON.stringify would turn NaN and the infinities into null. The server takes them as strings.
 *
 * @param {object} value
 */
function toJson(value) {
  return JSON.stringify(value, (_, item) => (typeof item === 'number' && !Number.isFinite(item) ? String(item) : item));
}

/** @implements {Api.View} */
class Replica {
  /** @type {Map<number, Entity>} */
  entities = new Map();
  tick = 0;
  connected = false;
  /** @type {EntableError | null} */
  error = null;

  #listeners;
  #closed = false;
  /** Ends the connection or the pause that is under way. */
  #interrupt = () => {};

  /**
   * @param {Server} server
   * @param {NonNullable<Parameters<Api.Client['view']>[0]>} listeners
   */
  constructor(server, listeners) {
    this.#listeners = listeners;
    this.#follow(server).catch(listeners.onError);
  }

  close() {
    this.#closed = true;
    this.connected = false;
    this.#interrupt();
  }

  /** @param {Server} server */
  async #follow(server) {
    for (let failures = 0; !this.#closed; failures++) {
      const start = Date.now();
      const error = await this.#listen(server);
      if (this.#closed) return;
      // A stream that ends soon after its snapshot counts as a failure, or snapshots would be fetched without rest.
      if (this.connected && Date.now() - start > LONGEST_PAUSE_MS) failures = 0;
      this.connected = false;
      this.error = error;
      this.#tell(this.#listeners.onChange, this);
      if (this.#closed) return;
      if (!isTemporary(error) && error.code !== 'world_closed') throw error;
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, pauseMs(error, failures));
        this.#interrupt = () => resolve(clearTimeout(timer));
      });
    }
  }

  /**
   * Follows one connection, and gives the reason for its end. A stream's last message, `error`, needs no reading: the
   * next request is refused for the same reason if that lasts.
   *
   * @param {Server} server
   * @returns {Promise<EntableError>}
   */
  async #listen(server) {
    const connection = new AbortController();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const expectMore = () => {
      clearTimeout(timer);
      timer = setTimeout(() => connection.abort(), SILENCE_MS);
      return connection.signal;
    };
    this.#interrupt = () => connection.abort();
    try {
      await server.request('view', { signal: expectMore }, async (response) => {
        for await (const [type, data] of serverSentEvents(response, expectMore)) {
          if (!this.#closed && (type === 'snapshot' || type === 'change')) this.#apply(JSON.parse(data));
        }
      });
      return new EntableError(0, 'no_answer', 'The server ended the stream. The view asks for another.');
    } catch (error) {
      return /** @type {EntableError} */ (error);
    } finally {
      clearTimeout(timer);
      connection.abort();
    }
  }

  /** @param {Message} message */
  #apply({ tick, items, entered = [], changed = [], left = [], events = [] }) {
    if (items) this.entities.clear();
    for (const id of left) this.entities.delete(id);
    for (const { id, active, components = {} } of [...(items ?? entered), ...changed]) {
      // Without a prototype, a component may be named 'constructor' or '__proto__'.
      const entity = this.entities.get(id) ?? { id, active: true, components: Object.create(null) };
      entity.active = active ?? entity.active;
      for (const [name, fields] of Object.entries(components)) {
        if (fields) entity.components[name] = { ...entity.components[name], ...fields };
        else delete entity.components[name];
      }
      this.entities.set(id, entity);
    }
    this.tick = tick;
    this.connected = true;
    this.error = null;
    this.#tell(this.#listeners.onChange, this);
    for (const event of events) this.#tell(this.#listeners.onEvent, event);
  }

  /**
   * What a listener throws is reported as uncaught, so that it is not mistaken for a broken connection.
   *
   * @template T
   * @param {((value: T) => void) | undefined} listener
   * @param {T} value
   */
  #tell(listener, value) {
    try {
      if (!this.#closed) listener?.(value);
    } catch (error) {
      queueMicrotask(() => {
        throw error;
      });
    }
  }
}

/**
 * Gives each event's type and its one line of data. EventSource cannot send a token.
 *
 * @param {Response} response
 * @param {() => void} onBytes
 * @returns {AsyncGenerator<[string, string]>}
 */
async function* serverSentEvents(response, onBytes) {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let type = '';
  let unfinished = '';
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    onBytes();
    const lines = piece.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('event: ')) type = line.slice('event: '.length);
      else if (line.startsWith('data: ')) yield [type, line.slice('data: '.length)];
    }
  }
}
