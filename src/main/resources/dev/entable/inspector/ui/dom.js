// Building and updating elements. Strings only ever become text nodes, so data cannot become markup.

/** `h('a.chip', {href}, 'text', child)`. Props are optional; `onclick` listens, and `aria-label` is an attribute. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag || 'div');
  element.classList.add(...classes);
  const props = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined) continue;
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (name in element) element[name] = value;
    else element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

/** An SVG element. */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return fill(element, ...children);
}

/** Replaces an element's children. Lists are flattened; false, null, undefined and '' are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Sets text only if it differs, which keeps the user's selection. */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

/**
 * Gives `show(key, build)`, which rebuilds a container's content when the key differs from the last.
 * `build` gets a signal that aborts when its content is replaced, or when the given signal does.
 */
export function slot(container, signal) {
  let shown = Symbol('nothing');
  let controller;
  signal?.addEventListener('abort', () => controller?.abort());
  return (key, build) => {
    if (key === shown || signal?.aborted) return;
    shown = key;
    controller?.abort();
    controller = new AbortController();
    fill(container, build(controller.signal));
  };
}

/**
 * Gives `show(items)`, which keeps one child for each item's key, so that focus and typing outlive an update.
 * `create(item)` gives `{element, update?(item, index)}`.
 */
export function keyedList(container, keyOf, create) {
  let parts = new Map();
  return (items) => {
    const next = new Map(items.map((item) => [keyOf(item), parts.get(keyOf(item)) ?? create(item)]));
    parts.forEach((part, key) => next.has(key) || part.element.remove());
    parts = next;
    let following = container.firstChild;
    items.forEach((item, index) => {
      const { element, update } = parts.get(keyOf(item));
      if (element === following) following = following.nextSibling;
      else container.insertBefore(element, following);
      update?.(item, index);
    });
  };
}

/** Calls a listener whenever an element's size changes, until the signal aborts. */
export function onResize(element, signal, listener) {
  const observer = new ResizeObserver(() => requestAnimationFrame(listener));
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** A keydown listener for a filter above a list. The list is one stop for Tab, however long; the arrows move in it. */
export function moveByArrows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll('input, .scroll :is(a, button)')];
  stops[stops.indexOf(event.target) + step]?.focus();
}
