// Starts the inspector: the list of worlds, or the workspace of the world that the URL names.

import { onRoute, route } from './route.js';
import { listenToKeys } from './shell/keys.js';
import { restoreTheme } from './shell/theme.js';
import { workspace } from './shell/workspace.js';
import { ignoreDoubleClicks } from './ui/clicks.js';
import { slot } from './ui/dom.js';
import { worldsView } from './worlds/view.js';

const forever = new AbortController().signal;
const show = slot(document.getElementById('app'), forever);

restoreTheme();
listenToKeys();
ignoreDoubleClicks();
onRoute(forever, () => {
  document.title = route.world ? `${route.world} · ${route.view} · Entable` : 'Entable';
  show(route.world, (signal) => (route.world ? workspace(route.world, signal) : worldsView(signal)));
});
