// @ts-check
// Hands an answer of the server to the user as a file. A plain link could not carry the token.

import { authorized } from './access.js';
import { ApiError, send } from './api.js';
import { h } from './ui/dom.js';

const KEPT_MS = 60_000;

/**
 * @param {string} file its name
 * @param {string} path
 * @param {object} query
 */
export async function download(file, path, query) {
  const response = await authorized(() => send('GET', path, { query }));
  const content = await response.blob().catch(() => {
    throw new ApiError(0, { detail: `${file} was cut off on its way, and was not saved. Download it again.` });
  });
  const href = URL.createObjectURL(content);
  h('a', { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
