// @ts-check
// Sends definitions to the server, with the questions that may have to come first.

import { ifLost } from '../retry.js';
import { ask, withConsent } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { warn } from '../ui/toast.js';
import { reportView } from './report.js';

/** @import { Session } from '../types.js' */
/** @typedef {import('./report.js').Report} Report */

/**
 * Gives the report, or undefined if the user called it off.
 * @param {Session} session
 * @param {() => Promise<object | undefined>} documentOf asked anew after each question, since the world may have changed
 *   meanwhile; undefined calls it off
 * @param {object} options
 * @param {string} options.action the text of the button that goes ahead
 * @param {{infer?: boolean, propagate?: boolean}} [options.query]
 * @param {{title: string, when: (planned: Report) => boolean}} [options.preview] shows a dry run first, `when` it matters
 */
export async function define(session, documentOf, { action, query, preview }) {
  /** @type {Report | undefined} */
  let report;
  /** @type {(flags: {dryRun?: boolean, force?: boolean}) => Promise<Report | undefined>} */
  const send = async (flags) => {
    const body = await documentOf();
    if (!body) return undefined;
    const writing = session.write('POST', ['definitions'], body, { ...query, ...flags });
    return flags.dryRun ? writing : writing.catch(ifLost('It may have been saved all the same.'));
  };
  const commit = () =>
    withConsent(`${action} anyway`, async (/** @type {boolean | undefined} */ force) => {
      report = await send({ force });
    });

  const planned = preview && (await send({ dryRun: true, force: true }));
  if (preview && !planned) return undefined;
  if (planned && preview.when(planned)) {
    await ask({ title: preview.title, body: reportView(planned), action, submit: commit });
  } else {
    await commit();
  }
  report?.warnings?.forEach((text) => warn(text));
  return report;
}

/**
 * A definition as the server has it now, or null.
 * @param {Session} session
 * @param {'component' | 'assemblage'} kind
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function findDefinition(session, kind, name) {
  // No definition has such a name, and no URL can hold it.
  if (/^\.{0,2}$|[/\p{Cc}]/u.test(name)) return null;
  try {
    return await session.read([`${kind}s`, name]);
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code === `unknown_${kind}`) return null;
    throw error;
  }
}

/**
 * Refuses a name that is taken. Defining replaces a namesake, and the lists on screen can be seconds old.
 * @param {Session} session
 * @param {'component' | 'assemblage'} kind
 * @param {string} name
 */
export async function requireUnused(session, kind, name) {
  if (await findDefinition(session, kind, name)) throw new Error(`The ${kind} '${name}' exists. Choose another name.`);
}

/**
 * Asks whether to save over what someone else has made of a definition.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export function askToOverwrite(name) {
  return ask({
    title: `${name} was changed elsewhere`,
    body: h('p', 'That happened after you opened it. Saving replaces those changes with what you see here.'),
    action: 'Overwrite',
    danger: true,
    submit: () => true,
  });
}
