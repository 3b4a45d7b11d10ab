// Who changed an entity's values, and when: beside each field, and for the entity as a whole.

import { caveatOf, namesAt } from '../entities/past-names.js';
import { stringify } from '../json.js';
import { h, keyedList, setText, slot } from '../ui/dom.js';
import { brief, grouped, isNumber, NUMERIC_TYPES } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { button, section, tickLink } from '../ui/parts.js';
import { keepHistory } from '../worlds/actions.js';
import { plot, sparkline } from './plot.js';

const REFRESH_MS = 500;
const FIRST_SHOWN = 6;
const MORE_SHOWN = 50;

export class EntityHistory {
  #session;
  #changes = [];
  #byField = new Map();
  /** The names from before the latest rename in the history, if there is one. */
  #names = null;
  /** The function that redraws each element on screen. */
  #drawers = new Map();

  constructor(session, id, signal) {
    this.#session = session;
    session.watch(signal, {
      every: REFRESH_MS,
      async load() {
        const changes = session.status.history ? (await session.read(['entities', id, 'history'])).items : [];
        return [changes, await formerNames(session, changes)];
      },
      show: ([changes, names]) => this.#show(changes, names),
      fail: (error) => error.status && this.#show([]),
    });
  }

  /** A button for the field's row, which shows its trend and opens its plot and its changes. */
  ofField(component, { name, type }) {
    const [chart, list] = [h('div'), changeList(this.#session, (change) => transition(change, type))];
    const caveat = h('p.note');
    const below = h('.field-history', { hidden: true }, caveat, chart, list.element);
    const beside = h('button.trend', {
      type: 'button',
      'aria-label': `History of ${component}.${name}`,
      'aria-expanded': false,
      onclick() {
        beside.ariaExpanded = below.hidden;
        below.hidden = !below.hidden;
        draw();
      },
    });
    const [showTrend, showChart] = [slot(beside), slot(chart)];
    const draw = () => {
      const changes = this.#changesOf(component, name);
      const guessed = changes.find((change) => change.component !== component || change.field !== name);
      setText(caveat, caveatOf(guessed ? [[`${component}.${name}`, `${guessed.component}.${guessed.field}`]] : []));
      const { oldestTick, tick } = this.#session.status;
      const span = { from: oldestTick, to: tick, at: this.#session.at };
      const plotted = NUMERIC_TYPES.includes(type) && changes.some(({ from }) => from !== null);
      const last = changes.at(-1);
      const key = stringify([span, changes.length, last ?? null]);
      beside.title = last ? `Last changed by ${last.by} at tick ${last.tick}` : 'History';
      beside.classList.toggle('changed', Boolean(last));
      // The bare line has no room for a caveat.
      const trend = plotted && !guessed;
      showTrend(trend && key, () => (trend ? sparkline(changes, span) : icon('history')));
      if (below.hidden) return;
      showChart(plotted && key, () => plotted && plot(changes, span, type, (at) => this.#session.viewTick(at)));
      list.show(changes);
    };
    this.#drawers.set(beside, draw);
    draw();
    return { beside, below };
  }

  /** The latest changes of any kind, among them the spawn and the destruction. */
  ofEntity() {
    const list = changeList(this.#session, (change) => this.#describe(change));
    const element = section('History', list.element);
    this.#drawers.set(element, () => list.show(this.#changes));
    return element;
  }

  #changesOf(component, field) {
    const former = this.#names?.former(component, field) ?? { component, field };
    const keys = new Set([
      `${former.component}/${former.field}`,
      `${former.component}/${field}`,
      `${component}/${field}`,
    ]);
    return [...keys].flatMap((key) => this.#byField.get(key) ?? []);
  }

  #show(changes, names = null) {
    this.#names = names;
    this.#changes = changes;
    this.#byField = Map.groupBy(changes, ({ component, field }) => `${component}/${field}`);
    this.#drawers.forEach((draw, element) => (element.isConnected ? draw() : this.#drawers.delete(element)));
  }

  #describe(change) {
    const { component, field, to, tick } = change;
    if (!component && field === 'exists') {
      return to
        ? 'spawned'
        : ['destroyed · ', Object.assign(tickLink(tick - 1), { className: '', textContent: 'see it the tick before' })];
    }
    if (!field) return `${component} ${to ? 'added' : 'removed'}`;
    const type = typeIn(this.#session.components, change) ?? typeIn(this.#names?.components, change);
    return [h('span.muted', component ? `${component}.${field} ` : `${field} `), transition(change, type)];
  }
}

function typeIn(components, { component, field }) {
  return components?.get(component)?.fields?.[field]?.type;
}

/** The history keeps each change under the names of its time. Without the former ones, it only shows less. */
async function formerNames(session, changes) {
  const last = changes.findLast((change) => change.component && change.field && !typeIn(session.components, change));
  return last && namesAt(session, Math.max(session.status.oldestTick, last.tick - 1)).catch(() => null);
}

/** Both values, with as many digits as it takes to tell them apart. */
function transition({ from, to }, type) {
  const spell = (format) => [from, to].map(format);
  const isReal = ['float', 'double'].includes(type) && isNumber(from) && isNumber(to);
  const short = spell((value) => brief(value, type));
  const spellings = isReal ? [short, spell((value) => Number(value).toPrecision(6)), spell(String)] : [short];
  const shown = spellings.find(([before, after]) => before !== after) ?? short;
  return h('span.mono', { title: spellings.at(-1).join(' → ') }, shown.join(' → '));
}

/**
 * The changes up to the tick being viewed, newest first. While the world runs, the list stands still under the pointer
 * and the focus, so that its links can be used.
 */
function changeList(session, describe) {
  const [list, footer] = [h('ol.changes'), h('div')];
  const element = h('div', list, footer);
  const showFooter = slot(footer);
  const showRows = keyedList(
    list,
    ({ key }) => key,
    ({ change }) => ({ element: h('li', tickLink(change.tick), h('strong', change.by), h('span', describe(change))) }),
  );
  let all = [];
  let limit = FIRST_SHOWN;

  function render() {
    const seen = new Map();
    showRows(
      all
        .slice(-limit)
        .reverse()
        .map((change) => {
          const text = stringify(change);
          seen.set(text, (seen.get(text) ?? 0) + 1);
          return { key: `${seen.get(text)} ${text}`, change };
        }),
    );
    const { history, tick, oldestTick } = session.status;
    if (!history) {
      showFooter(`off ${session.readOnly}`, () =>
        h(
          'p.muted',
          'History is off. ',
          !session.readOnly && button('Turn it on', () => keepHistory(session), { kind: 'quiet' }),
        ),
      );
    } else if (!all.length) {
      const text = `No change from tick ${grouped(oldestTick)} to ${grouped(session.at ?? tick)}.`;
      showFooter(text, () => h('p.muted', text));
    } else {
      showFooter(
        all.length > limit,
        () => all.length > limit && button('Show earlier changes', showMore, { kind: 'quiet' }),
      );
    }
  }

  function showMore() {
    limit += MORE_SHOWN;
    render();
  }

  return {
    element,
    show(changes) {
      if (session.status.running && all.length && list.matches(':hover, :focus-within')) return;
      all = changes.filter(({ tick }) => session.at === undefined || tick <= session.at);
      render();
    },
  };
}
