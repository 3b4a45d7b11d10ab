// A text box that offers names as you type.

import { fill, h, keyedList } from './dom.js';
import { chip, iconButton } from './parts.js';

const MOST_SHOWN = 100;
let pickers = 0;

/**
 * `options(text)` gives, or promises, a list of `{name, hint?}`; `pick` gets the one chosen.
 * An `inline` picker keeps its list open below it; any other floats its list while it is in use.
 */
export function picker({ label, placeholder = label, options, pick, inline = false }) {
  const id = `picker-${++pickers}`;
  const list = h('ul.options', { id, role: 'listbox', tabIndex: -1, onmousedown: (event) => event.preventDefault() });
  const input = h('input', {
    role: 'combobox',
    'aria-label': label,
    'aria-controls': id,
    'aria-expanded': false,
    placeholder,
    autocomplete: 'off',
    spellcheck: false,
    oninput: open,
    onclick: open,
    onfocus: inline ? open : undefined,
    onblur: close,
    onkeydown,
  });
  let matches = [];
  let current = 0;
  let opening = Promise.resolve();
  if (!inline) list.popover = 'manual';

  function open() {
    opening = Promise.resolve(options(input.value.trim()))
      .catch(() => [])
      .then(show);
  }

  function show(all) {
    if (document.activeElement !== input) return;
    matches = ranked(all, input.value.trim()).slice(0, MOST_SHOWN);
    fill(
      list,
      matches.map((option, index) =>
        h(
          'li',
          { id: `${id}-${index}`, role: 'option', onclick: () => choose(option) },
          h('span', option.name),
          h('small', option.hint),
        ),
      ),
      !matches.length && h('li.muted', 'Nothing matches.'),
    );
    input.ariaExpanded = true;
    if (!inline) float(list, input);
    highlight(0);
  }

  function close() {
    if (inline) return;
    input.ariaExpanded = false;
    if (list.isConnected) list.togglePopover(false);
  }

  function highlight(index) {
    current = Math.max(0, Math.min(index, matches.length - 1));
    [...list.children].forEach((item, at) => (item.ariaSelected = at === current && matches.length > 0));
    input.setAttribute('aria-activedescendant', `${id}-${current}`);
    list.children[current].scrollIntoView({ block: 'nearest' });
  }

  function choose(option) {
    input.value = '';
    close();
    pick(option);
  }

  function onkeydown(event) {
    const isOpen = () => input.ariaExpanded === 'true';
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      if (isOpen()) highlight(current + (event.key === 'ArrowDown' ? 1 : -1));
      else open();
    } else if (event.key === 'Enter') {
      opening.then(() => isOpen() && matches.length && choose(matches[current]));
    } else if (event.key === 'Escape' && isOpen() && !inline) {
      close();
    } else {
      return;
    }
    event.preventDefault();
  }

  return h('.picker', input, list);
}

/** Chosen names as removable chips, and a picker for more. `change` gets the new list; `show` sets it. */
export function chipPicker({ label, options, change, placeholder = 'any' }) {
  let chosen = [];
  const chips = h('.contents');
  const showChips = keyedList(
    chips,
    (name) => name,
    (name) => ({
      element: chip(
        name,
        iconButton('close', `Remove ${name} from ${label}`, () => {
          box.querySelector('input').focus();
          change(chosen.filter((other) => other !== name));
        }),
      ),
    }),
  );
  const box = picker({
    label,
    options: async () => (await options()).filter(({ name }) => !chosen.includes(name)),
    pick: ({ name }) => change([...chosen, name]),
  });
  return {
    element: h('.captioned', h('span.caption', label), chips, box),
    show(names) {
      showChips((chosen = names));
      box.querySelector('input').placeholder = names.length ? '+' : placeholder;
    },
  };
}

/** The options for picking one of a world's components. */
export function componentOptions(session, keep = () => true) {
  return [...session.components.values()]
    .filter(keep)
    .map(({ name, fields }) => ({ name, hint: Object.keys(fields ?? {}).join(', ') || 'tag' }));
}

function ranked(options, text) {
  const wanted = text.toLowerCase();
  const rank = ({ name }) => {
    const lower = name.toLowerCase();
    return [name === text, lower === wanted, lower.startsWith(wanted), lower.includes(wanted)].indexOf(true);
  };
  return options.filter((option) => rank(option) >= 0).sort((a, b) => rank(a) - rank(b));
}

function float(list, input) {
  list.togglePopover(true);
  const box = input.getBoundingClientRect();
  const fitsBelow = box.bottom + list.offsetHeight + 12 < innerHeight;
  list.style.top = `${fitsBelow ? box.bottom + 6 : Math.max(0, box.top - list.offsetHeight - 6)}px`;
  list.style.left = `${Math.min(box.left, innerWidth - list.offsetWidth - 8)}px`;
}
