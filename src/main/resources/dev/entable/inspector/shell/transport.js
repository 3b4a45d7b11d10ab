// Run, pause and step, and the timeline of the ticks that the world remembers.

import { adjust, onRoute } from '../route.js';
import { h, setText, slot } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { button, iconButton } from '../ui/parts.js';
import { attempt } from '../ui/toast.js';
import { downloadSave, editSettings, forkWorld, keepHistory } from '../worlds/actions.js';

export function transport(session, signal) {
  const toggle = button('Run', () => attempt(runOrPause), {
    kind: 'primary',
    'data-key': ' ',
    title: 'Run or pause (Space)',
  });
  const showToggle = slot(toggle);
  const tick = h('strong', { id: 'tick' });
  const element = h(
    'header.transport',
    toggle,
    button('Step', () => attempt(step), { symbol: 'step', 'data-key': '.', title: 'Run one tick (.)' }),
    h('.clock', h('small', 'tick'), tick),
    timeline(session, signal),
    iconButton('fork', 'Fork this world', () => forkWorld(session.name, session.at)),
    iconButton('download', 'Download a save', () => downloadSave(session.name, session.at)),
    iconButton('settings', 'Settings', () => editSettings(session)),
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
    element.inert = !session.status;
    const running = session.status?.running;
    showToggle(running, () => [icon(running ? 'pause' : 'run'), h('span', running ? 'Pause' : 'Run')]);
    if (session.status) setText(tick, grouped(session.at ?? session.status.tick));
    element.classList.toggle('past', session.at !== undefined);
  }

  session.on('status', signal, render);
  onRoute(signal, render);
  return element;
}

function timeline(session, signal) {
  const [oldest, newest] = [h('small.mono'), h('small.mono')];
  const slider = h('input', { type: 'range', 'aria-label': 'Timeline', oninput: () => view(Number(slider.value)) });
  const track = h(
    '.track',
    oldest,
    slider,
    newest,
    nudge('‹', '[', 'View the tick before', -1),
    nudge('›', ']', 'View the tick after', 1),
  );
  const off = h(
    '.track',
    h('span.muted', 'History is off.'),
    button('Keep 600 ticks', () => keepHistory(session), { kind: 'quiet', symbol: 'history' }),
  );
  const element = h('.timeline');
  const show = slot(element);
  let pausing = null;

  function nudge(text, key, label, by) {
    const onclick = () => view(Number(session.at ?? session.status.tick) + by);
    return h('button.icon-button', { 'data-key': key, title: `${label} (${key})`, 'aria-label': label, onclick }, text);
  }

  function view(wanted) {
    const { running, tick, oldestTick } = session.status;
    const at = Math.max(wanted, oldestTick);
    // A running world would soon forget the tick. With a read-only token it cannot be paused, and is viewed as it runs.
    if (running)
      pausing ??= session.write('PATCH', [], { running: false }).then(
        () => (pausing = null),
        (error) => error.status === 403 || (pausing = null),
      );
    adjust({ at: at < tick ? at : null });
  }

  function render() {
    if (!session.status) return;
    const { history, tick, oldestTick } = session.status;
    const value = session.at ?? tick;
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
