// A session as the views get it: with its first answers in, and the types that session.js does not state.

import type { Session } from '../session.js';
import type { Status } from './status.js';

export type OpenSession = Omit<Session, 'status' | 'assemblages' | 'watch'> & {
  status: Status;
  assemblages(): Promise<{ name: string }[]>;
  watch<T>(
    signal: AbortSignal,
    options: { load(): Promise<T>; show(answer: T): void; fail?(error: Error): void; every?: number; routed?: boolean },
  ): () => void;
};
