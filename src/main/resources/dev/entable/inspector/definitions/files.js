// @ts-check
// Definitions as files: JSON, YAML and sheets.

import { worldPath } from '../api.js';
import { download } from '../download.js';

export const SHEET = 'text/csv';
const [JSON_TYPE, YAML] = ['application/json', 'application/yaml'];

/**
 * The media type of a chosen file, or else of a text. A workbook goes as a sheet, for the server to say how to save it.
 * @param {File | undefined} file
 * @param {string} text
 */
export function mediaTypeOf(file, text) {
  if (file && /\.(csv|tsv|xlsx?|ods)$/i.test(file.name)) return SHEET;
  if (file) return /\.json$/i.test(file.name) ? JSON_TYPE : YAML;
  if (/^\s*(\/|\{\s*["/}])/.test(text)) return JSON_TYPE;
  return /^"?assemblage"? *[,;\t]/im.test(text) ? SHEET : YAML;
}

/**
 * A browser will not send a file that was saved again after it was chosen, and would blame the server.
 * @param {File} file
 */
export async function requireUnchanged(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch (cause) {
    throw new Error(`The file ${file.name} has changed since you chose it. Choose it again.`, { cause });
  }
}

/**
 * Downloads a world's assemblages as a sheet.
 * @param {string} world
 */
export function downloadSheet(world) {
  return download(`${world}.assemblages.csv`, worldPath(world, 'assemblages'), { format: 'csv' });
}
