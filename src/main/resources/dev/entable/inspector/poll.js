// Keeps something fresh by asking again and again.

/**
 * Runs a task until the signal aborts, never twice at once, and not while the tab is hidden. It rests for `restMs()`
 * or as long as the task took, whichever is longer, so a slow server is asked less often.
 * Returns a function that ends the current or next rest.
 */
export function poll(signal, restMs, task) {
  let due = false;
  let endRest = () => {};
  const wake = () => {
    due = true;
    endRest();
  };
  document.addEventListener('visibilitychange', wake, { signal });
  queueMicrotask(async () => {
    while (!signal.aborted) {
      const start = performance.now();
      const wanted = due || !document.hidden;
      due = false;
      if (wanted) await task().catch(reportError);
      if (due) continue;
      await new Promise((resolve) => {
        endRest = resolve;
        setTimeout(resolve, Math.max(restMs(), performance.now() - start));
      });
    }
  });
  return wake;
}
