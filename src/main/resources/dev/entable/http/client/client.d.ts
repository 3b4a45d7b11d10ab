// The types of Entable's client.js. Keep this file beside it, as client.d.ts.

/** Makes a client of one world. Nothing is sent until it is used. */
export function connect(options: {
  /** The server's address. In a browser, the default is the page's origin. */
  url?: string | URL;
  world: string;
  /** A function is called for the first request, and again whenever the server no longer accepts its token. */
  token?: string | (() => string | Promise<string>);
}): Client;

export interface Client {
  /** Calls a command after the earlier ones, and gives its result. It runs at most once, however often it is retried. */
  call<Name extends keyof Commands & string>(name: Name, fields?: Commands[Name]): Promise<unknown>;

  /** Sends an event after the earlier ones. One that may have arrived is not sent again. */
  send<Type extends keyof Inputs & string>(type: Type, data?: Inputs[Type]): Promise<void>;

  /** Follows what the player sees, until the view is closed. */
  view(listeners?: {
    /** The view has changed: its entities, its tick, or whether it is connected. */
    onChange?: (view: View) => void;
    /** The player has heard an event. */
    onEvent?: (event: { type: string; tick: number; data: unknown }) => void;
    /** The view has stopped, since retrying cannot help. Without this listener, the error is an unhandled rejection. */
    onError?: (error: EntableError) => void;
  }): View;
}

/** A live replica of what a player sees. */
export interface View {
  /** By id. While the view is not connected, they stay as they were last seen. */
  readonly entities: ReadonlyMap<number, Entity>;
  readonly tick: number;
  readonly connected: boolean;
  /** Why the last connection failed or ended; null while it is connected. */
  readonly error: EntableError | null;
  close(): void;
}

export interface Entity {
  readonly id: number;
  readonly active: boolean;
  readonly components: Readonly<Partial<Components>>;
}

/** A refusal by the server, or the lack of an answer. */
export class EntableError extends Error {
  constructor(status: number, code: string, message: string, cause?: unknown);
  /** The HTTP status, or 0 if there is none. */
  readonly status: number;
  /** The server's code, such as `command_refused`, or the client's: `no_answer`, `not_sent`, `no_token` or `http_error`. */
  readonly code: string;
}

// The world's own types.

export interface Components {
  [name: string]: Readonly<Record<string, unknown>>;
}

export interface Inputs {
  [type: string]: object;
}

export interface Commands {
  [name: string]: object;
}
