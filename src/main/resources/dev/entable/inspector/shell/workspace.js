// The frame around one world: sidebar, transport, the current view, and the inspected entity.

import { entityPanel } from '../entity/panel.js';
import { EventLog } from '../events/log.js';
import { onRoute, route } from '../route.js';
import { Session } from '../session.js';
import { h, slot } from '../ui/dom.js';
import { notice } from '../ui/parts.js';
import { banner } from './banner.js';
import { sidebar } from './sidebar.js';
import { transport } from './transport.js';
import { VIEWS } from './views.js';

export function workspace(name, signal) {
  const session = new Session(name, signal);
  const eventLog = new EventLog(session, signal);
  const [main, aside] = [h('main.view', { tabIndex: -1 }), h('aside.panel', { 'aria-label': 'Entity', tabIndex: -1 })];
  const [showView, showPanel] = [slot(main, signal), slot(aside, signal)];

  function render() {
    if (!session.status || !session.components) return;
    const view = VIEWS.find((candidate) => candidate.name === route.view);
    const { id } = route.params;
    const [before, panelHadFocus] = [main.firstChild, aside.contains(document.activeElement)];
    showView(
      view,
      (life) => view?.build(session, life, eventLog) ?? notice('There is no such view', 'Choose one from the list.'),
    );
    showPanel(id, (life) => id && entityPanel(session, id, life));
    // When what had the focus is gone, the keyboard carries on in what took its place.
    if (document.activeElement !== document.body) return;
    if (panelHadFocus && id) aside.focus();
    else if (panelHadFocus || (before && before !== main.firstChild))
      (main.querySelector('[data-home]') ?? main).focus();
  }

  session.on('status', signal, render);
  session.on('components', signal, render);
  onRoute(signal, render);
  return h(
    '.workspace',
    sidebar(session, signal),
    h('.stage', transport(session, signal), banner(session, signal), h('.split', main, aside)),
  );
}
