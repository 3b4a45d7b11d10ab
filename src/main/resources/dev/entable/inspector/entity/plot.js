// A number's changes as a stepped line over the ticks of the history.

import { h, svg } from '../ui/dom.js';
import { brief, grouped, isNumber } from '../ui/format.js';

/** The bare line. `span` is `{from, to, at?}`, in ticks. */
export function sparkline(changes, span) {
  return drawing(steps(changes, span), span);
}

/** The line with its ranges. Pressing on it calls `choose(tick)`. */
export function plot(changes, span, type, choose) {
  const points = steps(changes, span);
  const [low, high] = range(points);
  const picture = drawing(points, span);
  picture.addEventListener('pointerdown', (event) => {
    const box = picture.getBoundingClientRect();
    choose(Math.round(span.from + ((event.clientX - box.left) / box.width) * (span.to - span.from)));
  });
  const bound = (value) => h('span', brief(Number.isFinite(value) ? value : undefined, type));
  return h(
    'figure.plot',
    h('.bounds', bound(high), bound(low)),
    picture,
    h('figcaption', h('span', `tick ${grouped(span.from)}`), h('span', grouped(span.to))),
  );
}

/** [tick, value] pairs; the value is NaN while there is none. */
function steps(changes, span) {
  const number = (value) => (isNumber(value) ? Number(value) : NaN);
  return [
    [span.from, number(changes[0].from)],
    ...changes.map(({ tick, to }) => [tick, number(to)]),
    [span.to, number(changes.at(-1).to)],
  ];
}

function range(points) {
  const values = points.map(([, value]) => value).filter(Number.isFinite);
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}

function drawing(points, span) {
  const [low, high] = range(points);
  // Writes between two ticks all share one; with no ticks to spread them over, they are spread evenly.
  const share = (tick, index) =>
    span.to > span.from ? (tick - span.from) / (span.to - span.from) : index / (points.length - 1);
  const x = (tick, index) => (100 * Math.max(0, Math.min(1, share(tick, index)))).toFixed(2);
  const y = (value) => (high > low ? 94 - 88 * ((value / 2 - low / 2) / (high / 2 - low / 2)) : 50).toFixed(2);
  const path = points.map(([tick, value], index) => {
    const continues = index > 0 && Number.isFinite(points[index - 1][1]);
    if (!Number.isFinite(value)) return continues ? `H${x(tick, index)}` : '';
    return continues ? `H${x(tick, index)}V${y(value)}` : `M${x(tick, index)} ${y(value)}`;
  });
  return svg(
    'svg',
    { class: 'line', viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': true },
    svg('path', { d: path.join('') }),
    span.at !== undefined && svg('path', { class: 'marker', d: `M${x(Number(span.at), 0)} 0V100` }),
  );
}
