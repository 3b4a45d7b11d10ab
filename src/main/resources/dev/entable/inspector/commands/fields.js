// @ts-check
// A command or a type of event, as the game declares it.

/** @typedef {{ type: string, default?: unknown, values?: string[], optional?: boolean, description?: string }} Field */
/** @typedef {{ name: string, description: string, fields: Record<string, Field> }} MessageType */

/**
 * The default of each field.
 *
 * @param {MessageType} type
 * @returns {Record<string, unknown>}
 */
export function startingValues({ fields }) {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.default ?? null]));
}
