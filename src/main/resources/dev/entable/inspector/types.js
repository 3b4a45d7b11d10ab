// @ts-check
// The shapes of the answers that the views read. It has no code, so no page loads it.

/**
 * @typedef {import('./components/field-row.js').Field & { column: string }} Field
 * @typedef {{ name: string, table: string, transient?: boolean, fields: Record<string, Field> }} Component
 * @typedef {{ total: number, items: Entity[], next: number | null }} Page
 * @typedef {Record<string, string | undefined>} Query the filters, or the order, of GET W/entities
 */

/**
 * @typedef {object} Status
 * @property {string | null} game
 * @property {number} speed
 * @property {number} tick
 * @property {number} oldestTick
 * @property {number} tableTick
 * @property {number} entityCount
 * @property {boolean} running
 * @property {boolean} [closed]
 * @property {object | null} lastError
 * @property {{ code: string, detail: string }} [problem]
 */

/**
 * @typedef {object} Entity
 * @property {number} id
 * @property {string | null} label
 * @property {string | null} assemblage
 * @property {boolean} active
 * @property {boolean} [transient]
 * @property {Record<string, Record<string, any>>} components
 */

/**
 * @typedef {object} Watcher
 * @property {() => Promise<any>} load
 * @property {(answer: any) => void} show
 * @property {(error: any) => void} [fail]
 * @property {number} [every]
 * @property {boolean} [routed]
 */

/**
 * A session as views get it, which knows the world's status and components.
 *
 * @typedef {Omit<import('./session.js').Session, 'status' | 'components' | 'assemblages' | 'watch'> & {
 *   status: Status,
 *   components: Map<string, Component>,
 *   assemblages: () => Promise<{ name: string }[]>,
 *   watch: (signal: AbortSignal, watcher: Watcher) => () => void,
 * }} Session
 */

export {};
