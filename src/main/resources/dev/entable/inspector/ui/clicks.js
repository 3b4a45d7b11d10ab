// @ts-check
// One intention, one action: what keeps a button from acting twice. A button with data-repeats is exempt.

/** The second click of a double-click may land on another button, which the first one moved under the pointer. */
export function ignoreDoubleClicks() {
  addEventListener(
    'click',
    (event) => {
      const isRepeat = event.detail > 1 && event.target instanceof Element;
      if (!isRepeat || !event.target.closest('button:not([data-repeats])')) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

/**
 * A click listener that marks its button as busy, and ignores it, until the action's promise settles.
 * @param {(event: Event) => unknown} action
 * @returns {(event: Event) => void}
 */
export function oneAtATime(action) {
  return (event) => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    if (button.ariaBusy === 'true') return;
    const result = action(event);
    if (!(result instanceof Promise) || 'repeats' in button.dataset) return;
    button.ariaBusy = 'true';
    result.finally(() => (button.ariaBusy = null));
  };
}
