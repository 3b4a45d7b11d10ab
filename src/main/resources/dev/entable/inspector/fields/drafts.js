// @ts-check
// Typed text that is not saved. When its control leaves the screen, whoever removed it, the user is told.

import { warn } from '../ui/toast.js';

/** @type {Map<HTMLElement, () => string | null>} */
const drafts = new Map();
const observer = new MutationObserver(reportLostDrafts);

addEventListener('beforeunload', (event) => drafts.size > 0 && event.preventDefault());

/**
 * @param {HTMLElement} control
 * @param {() => string | null} describeLoss what to tell the user, or null while the text may still be accepted
 */
export function addDraft(control, describeLoss) {
  drafts.set(control, describeLoss);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden'] });
}

/** @param {HTMLElement} control */
export function removeDraft(control) {
  drafts.delete(control);
  if (drafts.size === 0) observer.disconnect();
}

export function reportLostDrafts() {
  for (const [control, describeLoss] of drafts) {
    const loss = !control.checkVisibility() && describeLoss();
    if (!loss) continue;
    removeDraft(control);
    const warning = warn(loss);
    // The user may still be typing. The warning takes those keys, which would otherwise be shortcuts.
    if (document.activeElement === document.body || document.activeElement === control) warning.focus();
  }
}
