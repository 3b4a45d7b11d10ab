// The keyboard of a game's page.

const ARROWS = { ArrowUp: 'UP', ArrowRight: 'RIGHT', ArrowDown: 'DOWN', ArrowLeft: 'LEFT' };

/**
 * Calls `onArrows` with the directions held, oldest first, whenever they change, and the function in `actions` for
 * each other key, named in lower case.
 */
export function listen(onArrows, actions) {
  let held = [];
  let used = false;
  const hold = (directions) => {
    if (directions.length === held.length) return;
    held = directions;
    used = true;
    onArrows(held);
  };
  addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    const action = actions[event.key?.toLowerCase()];
    const forThePage = event.target.matches('input') || (event.key === ' ' && event.target.matches('button'));
    if (!(direction || action) || forThePage || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (direction) hold([...new Set([...held, direction])]);
    else if (!event.repeat) action();
  });
  addEventListener('keyup', (event) => hold(held.filter((direction) => direction !== ARROWS[event.key])));
  // A key that is let go in another window sends no keyup to this one.
  addEventListener('blur', () => hold([]));
  // Also when none is held, as the news of the last one may still wait to be sent.
  addEventListener('pagehide', () => used && onArrows((held = [])));
}
