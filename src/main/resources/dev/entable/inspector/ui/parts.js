// The small pieces that the views are made of.

import { hereHref, viewHref } from '../route.js';
import { oneAtATime } from './clicks.js';
import { h } from './dom.js';
import { icon } from './icons.js';

/** A button with text. `kind` is 'primary', 'danger' or 'quiet'. */
export function button(text, onclick, { symbol, kind = 'plain', ...props } = {}) {
  const all = { type: 'button', onclick: onclick && oneAtATime(onclick), ...props };
  return h(`button.button.${kind}`, all, symbol && icon(symbol), h('span', text));
}

/** A button with only an icon, which `label` explains. */
export function iconButton(symbol, label, onclick) {
  const props = { type: 'button', title: label, 'aria-label': label, onclick: oneAtATime(onclick) };
  return h('button.icon-button', props, icon(symbol));
}

/** A link whose address depends on the route, and so is worked out again whenever it is about to be used. */
export function link(selector, hrefOf, ...children) {
  const refresh = (event) => (event.currentTarget.href = hrefOf());
  return h(selector, { href: hrefOf(), onpointerenter: refresh, onfocus: refresh, onclick: refresh }, children);
}

export function entityLink(id) {
  return link('a.reference', () => hereHref({ id }), `#${id}`);
}

/** A plain click on it is left to the session, which pauses the world first. */
export function tickLink(tick) {
  const anchor = link('a.tick', () => hereHref({ at: tick }), String(tick));
  anchor.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    dispatchEvent(new CustomEvent('viewtick', { detail: Number(tick) }));
  });
  return anchor;
}

export function assemblageLink(name) {
  const [namespace, rest] = splitName(name);
  const anchor = link('a.name', () => viewHref('assemblages', { name }), h('span', namespace), h('span', rest));
  return Object.assign(anchor, { title: name });
}

/** "mod:sword" as ["mod:", "sword"]. Where room is short, the namespace is what gives way. */
export function splitName(name) {
  const end = name.lastIndexOf(':', name.length - 2) + 1;
  return [name.slice(0, end), name.slice(end)];
}

/** Gives an element the hue that a name has everywhere. */
export function tinted(element, name) {
  const hash = [...name].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 16777619), 2166136261);
  element.style.setProperty('--hue', (hash >>> 0) % 360);
  return element;
}

/** A component's name, in its colour. */
export function chip(name, ...extras) {
  return tinted(h('span.chip', h('span', name), extras), name);
}

/** A control under its caption. */
export function labelled(caption, control, hint) {
  return h('label.labelled', h('span', caption), control, hint && h('small', hint));
}

export function checkbox(caption, props) {
  return h('label.check', h('input', { type: 'checkbox', ...props }), caption);
}

/** A drop-down of values, or of [value, text] pairs. */
export function select(props, options, value) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  return h(
    'select',
    props,
    pairs.map(([key, text]) => h('option', { value: key, selected: key === value }, text)),
  );
}

/** What stands in for missing content: what is the matter, and what to do about it. */
export function notice(title, advice, ...actions) {
  return h('.notice', h('h2', title), h('p', advice), actions.length > 0 && h('.row', actions));
}

/** A refusal, with every problem that the server listed. `lines` numbers them, for text that the user wrote. */
export function problem(error, { lines = false } = {}) {
  const problems = error.errors?.length > 1 ? error.errors : [{ line: error.line, detail: error.message }];
  return h(
    '.problem',
    { role: 'alert' },
    problems.map(({ line, detail }) => h('p', lines && line && `Line ${line}: `, forPage(detail))),
  );
}

/** A message of the server without its advice on parameters and routes, for which a page has buttons. */
export function forPage(message) {
  return message.replace(/ with (\?(force|infer)=true|POST \/api\/v1\/worlds\/\w+\/open)/g, '');
}

/** A titled part of a page. */
export function section(title, ...content) {
  return h('section.section', h('h3', title), content);
}

/** A table's head. A caption that starts with '>' is over numbers. */
export function tableHead(...captions) {
  return h(
    'thead',
    h(
      'tr',
      captions.map((text) => (text[0] === '>' ? h('th.number', text.slice(1)) : h('th', text))),
    ),
  );
}
