// Run, pause and step, and the timeline of the ticks that the world remembers.

import { adjust, onRoute } from '../route.js';
import { h, setText, slot } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { button, iconButton } from '../ui/parts.js';
import { attempt } from '../ui/toast.js';
import { downloadSave, editSettings, forkWorld, keepHistory } from '../worlds/actions.js';
import { mergeSave } from '../worlds/merge.js';
import { speedControl } from './speed.js';
import { lagOf } from './status.js';

export function transport(session, signal) {
  const toggle = button('Run', () => attempt(runOrPause), {
    kind: 'primary',
    'data-key': ' ',
    title: 'Run or pause (Space)',
  });
  const showToggle = slot(toggle);
  const tick = h('strong', { id: 'tick' });
  const lag = h('small.lag', { title: 'The tables, which other programs read, follow the world by so many ticks.' });
  const stepper = button('Step', () => attempt(step), {
    symbol: 'step',
    'data-key': '.',
    'data-repeats': '',
    title: 'Run one tick (.)',
  });
  const merge = iconButton('upload', 'Merge a save', () => mergeSave(session));
  const fork = iconButton('fork', 'Fork this world', () => forkWorld(session.name, session.at));
  const settings = iconButton('settings', 'Settings', () => editSettings(session));
  const element = h(
    'header.transport',
    toggle,
    stepper,
    speedControl(session, signal),
    h('.clock', h('small', 'tick'), tick, lag),
    timeline(session, signal),
    fork,
    iconButton('download', 'Download a save', () => downloadSave(session.name, session.at)),
    merge,
    settings,
  );

  async function runOrPause() {
    adjust({ at: null });
    await session.write('PATCH', [], { running: !session.status.running });
  }

  async function step() {
    adjust({ at: null });
    if (session.status.running) await session.write('PATCH', [], { running: false });
    await session.write('POST', ['ticks'], { count: 1 });
  }

  function render() {
    element.inert = !session.status || session.error?.code === 'world_closed';
    for (const control of [toggle, stepper, fork, settings]) control.disabled = session.readOnly;
    merge.disabled = Boolean(session.frozen);
    const running = session.status?.running;
    showToggle(running, () => [icon(running ? 'pause' : 'run'), h('span', running ? 'Pause' : 'Run')]);
    if (session.status) setText(tick, grouped(session.at ?? session.status.tick));
    if (session.status) setText(lag, lagOf(session.status));
    element.classList.toggle('past', session.at !== undefined);
  }

  session.on('status', signal, render);
  onRoute(signal, render);
  return element;
}

function timeline(session, signal) {
  const [oldest, newest] = [h('small.mono'), h('small.mono')];
  const oninput = () => session.viewTick(Number(slider.value));
  const slider = h('input', { type: 'range', 'aria-label': 'Timeline', oninput });
  const track = h(
    '.track',
    oldest,
    slider,
    newest,
    nudge('‹', '[', 'View the tick before', -1),
    nudge('›', ']', 'View the tick after', 1),
  );
  const keep = button('Keep 600 ticks', () => keepHistory(session), { kind: 'quiet', symbol: 'history' });
  const off = h('.track', h('span.muted', 'History is off.'), keep);
  const element = h('.timeline');
  const show = slot(element);

  function nudge(text, key, label, by) {
    const onclick = () => session.viewTick(Number(session.at ?? session.status.tick) + by);
    const props = { 'data-key': key, 'data-repeats': '', title: `${label} (${key})`, 'aria-label': label, onclick };
    return h('button.icon-button', props, text);
  }

  function render() {
    if (!session.status) return;
    const { history, tick, oldestTick } = session.status;
    const value = session.at ?? tick;
    keep.disabled = session.readOnly;
    show(history > 0, () => (history > 0 ? track : off));
    Object.assign(slider, { min: oldestTick, max: tick, value, disabled: oldestTick >= tick });
    slider.style.setProperty('--filled', `${(100 * (value - oldestTick)) / Math.max(1, tick - oldestTick)}%`);
    setText(oldest, grouped(oldestTick));
    setText(newest, grouped(tick));
  }

  session.on('status', signal, render);
  onRoute(signal, render);
  return element;
}
