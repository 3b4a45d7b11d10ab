// Line icons on a grid of 16.

import { svg } from './dom.js';

const PATHS = {
  entities: 'M2 3h12v10H2zM2 6.5h12M2 9.8h12M6 3v10',
  map: 'M2.5 2v11.5H14M6 9.5h.1v.1H6zM8.5 5h.1v.1h-.1zM11.5 9h.1v.1h-.1zM12.5 3.5h.1v.1h-.1z',
  spawn: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5.5v5M5.5 8h5',
  components: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z',
  assemblages: 'M8 2l6 3-6 3-6-3zM2 8l6 3 6-3M2 11l6 3 6-3',
  systems: 'M13.5 8a5.5 5.5 0 1 1-1.7-4M12.5 1.5v3h-3',
  events: 'M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z',
  sql: 'M3 4c0-2.6 10-2.6 10 0s-10 2.6-10 0v8c0 2.6 10 2.6 10 0V4M3 8c0 2.6 10 2.6 10 0',
  commands: 'M2 3h12v10H2zM4.8 6.2L7 8l-2.2 1.8M8.8 10h2.5',
  run: 'M4.5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  step: 'M3.5 3.5L10 8l-6.5 4.5zM12.5 3.5v9',
  rewind: 'M2.5 8a5.5 5.5 0 1 0 1.7-4M3.5 1.5v3h3',
  history: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3.2l2 1.3',
  fork: 'M4 2v3c0 3 4 2 4 5v4M12 2v3c0 3-4 2-4 5',
  download: 'M8 2v8M4.8 7L8 10.2 11.2 7M2.5 13.5h11',
  upload: 'M8 10.5v-8M4.8 5.5L8 2.3l3.2 3.2M2.5 13.5h11',
  settings: 'M2 5h12M2 11h12M10.5 3v4M5.5 9v4',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9',
  add: 'M8 3.5v9M3.5 8h9',
  close: 'M4.5 4.5l7 7M11.5 4.5l-7 7',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5l3 3',
  game: 'M4 4.5h8c3.5 0 3.5 8 1 8L10.5 10.5h-5L3 12.5c-2.5 0-2.5-8 1-8zM4 7.5h2M10.5 7.5h1',
  docs: 'M8 4C6.5 2.7 4 2.7 2 3v9.5c2-.3 4.5-.3 6 1 1.5-1.3 4-1.3 6-1V3c-2-.3-4.5-.3-6 1v9.5',
  keys: 'M1.5 4h13v8h-13zM5 9.5h6M4.5 6.7h.1M8 6.7h.1M11.4 6.7h.1',
  theme: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M8 5.5h5.4M8 8h6M8 10.5h5.4',
  token: 'M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2',
  switch: 'M5 6l3-3 3 3M5 10l3 3 3-3',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  source: 'M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5',
};

export function icon(name) {
  return svg('svg', { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': true }, svg('path', { d: PATHS[name] }));
}
