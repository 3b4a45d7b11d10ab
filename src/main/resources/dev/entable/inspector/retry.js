// @ts-check
// Makes a write safe to send again when its answer was lost.

import { ApiError, isReplay } from './api.js';
import { warn } from './ui/toast.js';

const UNKNOWN = 'It may have been done all the same. Send it again unchanged, and it will not be done twice.';
const REPLAYED = 'An earlier try had done this, so it was not done again. If you want it twice, send it once more.';

/**
 * The idempotency key of each write that has not been seen to succeed. A refusal leaves a key unused, so it can stay.
 *
 * @type {Map<string, string>}
 */
const keys = new Map();

/**
 * Sends a write with the same Idempotency-Key each time, until it succeeds. Only the user knows whether the same write
 * is a second try or is meant to count again, so they are told when it did not count.
 *
 * @template T
 * @param {unknown[]} identity what tells this write from any other
 * @param {(headers: Record<string, string>) => Promise<T>} write
 * @returns {Promise<T>}
 */
export async function atMostOnce(identity, write) {
  const name = JSON.stringify(identity);
  // A page that came over plain HTTP has no randomUUID.
  const key = keys.get(name) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  keys.set(name, key);
  try {
    const answer = await write({ 'Idempotency-Key': key });
    keys.delete(name);
    if (isReplay(answer)) warn(REPLAYED);
    return answer;
  } catch (error) {
    if (isUnanswered(error)) error.message += ` ${UNKNOWN}`;
    throw error;
  }
}

/**
 * Whether a write that failed so may have been done all the same.
 *
 * @param {unknown} error
 * @returns {error is ApiError}
 */
export function isUnanswered(error) {
  return error instanceof ApiError && [0, 502, 503, 504].includes(Reflect.get(error, 'status'));
}

/**
 * For a write that takes no key: a handler of its failure, which adds what may have happened if no answer came.
 *
 * @param {string} advice
 * @returns {(error: Error & { status?: number }) => never}
 */
export function ifLost(advice) {
  return (error) => {
    if (error.status === 0) error.message += ` ${advice}`;
    throw error;
  };
}
