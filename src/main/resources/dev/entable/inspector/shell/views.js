// The views of a world, in the order of the sidebar and of the keys 1 to 9.

import { assemblagesView } from '../assemblages/view.js';
import { commandsView } from '../commands/view.js';
import { componentsView } from '../components/view.js';
import { entitiesView } from '../entities/view.js';
import { eventsView } from '../events/view.js';
import { mapView } from '../map/view.js';
import { spawnView } from '../spawn/view.js';
import { sqlView } from '../sql/view.js';
import { systemsView } from '../systems/view.js';

/** `build(session, signal, eventLog)` gives the view's elements, which live until the signal aborts. */
export const VIEWS = [
  { name: 'entities', title: 'Entities', build: entitiesView },
  { name: 'map', title: 'Map', build: mapView },
  { name: 'spawn', title: 'Spawn', build: spawnView },
  { name: 'components', title: 'Components', build: componentsView },
  { name: 'assemblages', title: 'Assemblages', build: assemblagesView },
  { name: 'systems', title: 'Systems', build: systemsView },
  { name: 'events', title: 'Events', build: eventsView },
  { name: 'sql', title: 'SQL', build: sqlView },
  { name: 'commands', title: 'Commands', build: commandsView },
];
