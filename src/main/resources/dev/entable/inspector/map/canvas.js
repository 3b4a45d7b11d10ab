// The map's surface, and what the pointer and the keys do on it.

import { adjust, onRoute, route } from '../route.js';
import { h, onResize } from '../ui/dom.js';
import { Camera } from './camera.js';
import { paint } from './painter.js';

const REACH_PIXELS = 16;
const CLICK_PIXELS = 4;
const PAN_PIXELS = 60;
const ZOOM = 1.3;

/** Gives `{element, show(dots), clear(), fit()}`. */
export function mapCanvas(signal) {
  const camera = new Camera();
  const canvas = h('canvas.map', {
    tabIndex: 0,
    role: 'application',
    'data-home': '',
    'aria-label': 'Map. Arrows pan, plus and minus zoom, 0 fits, N and P inspect the next and the previous dot.',
    onpointerdown,
    onpointermove,
    onpointerup,
    onpointerleave,
    onwheel,
    onkeydown,
  });
  let picture = { groups: [] };
  let dots = [];
  let pointer = null;
  let press = null;
  let frame = 0;

  const inspected = () => dots.find(({ id }) => id === Number(route.params.id));

  function redraw() {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      Object.assign(camera, {
        width: canvas.clientWidth,
        height: canvas.clientHeight,
        direction: picture.axes?.up ? -1 : 1,
      });
      for (const side of ['width', 'height']) {
        const pixels = Math.round(camera[side] * devicePixelRatio);
        if (canvas[side] !== pixels) canvas[side] = pixels;
      }
      camera.include(dots);
      const hovered = pointer && nearest(pointer);
      canvas.classList.toggle('over-dot', Boolean(hovered));
      paint(canvas, camera, picture, [inspected(), hovered].filter(Boolean));
    });
  }

  function nearest({ offsetX, offsetY }) {
    let [best, least] = [null, REACH_PIXELS ** 2];
    for (const dot of dots) {
      const distance = (camera.screenX(dot.x) - offsetX) ** 2 + (camera.screenY(dot.y) - offsetY) ** 2;
      if (distance < least) [best, least] = [dot, distance];
    }
    return best;
  }

  // The dot is chosen on the press, since it may have moved on by the release.
  function onpointerdown(event) {
    canvas.setPointerCapture(event.pointerId);
    pointer = event;
    press = { dot: nearest(event), travelled: 0 };
  }

  function onpointermove(event) {
    if (press) {
      const [right, down] = [event.clientX - pointer.clientX, event.clientY - pointer.clientY];
      press.travelled += Math.hypot(right, down);
      if (press.travelled > CLICK_PIXELS) camera.pan(right, down);
    }
    pointer = event;
    redraw();
  }

  function onpointerup() {
    if (press?.dot && press.travelled <= CLICK_PIXELS) adjust({ id: press.dot.id });
    press = null;
  }

  function onpointerleave() {
    pointer = press = null;
    redraw();
  }

  function onwheel(event) {
    event.preventDefault();
    camera.zoom(ZOOM ** Math.max(-1, Math.min(1, -event.deltaY / 100)), event.offsetX, event.offsetY);
    redraw();
  }

  function onkeydown(event) {
    const action = {
      ArrowLeft: () => camera.pan(PAN_PIXELS, 0),
      ArrowRight: () => camera.pan(-PAN_PIXELS, 0),
      ArrowUp: () => camera.pan(0, PAN_PIXELS),
      ArrowDown: () => camera.pan(0, -PAN_PIXELS),
      '+': () => camera.zoom(ZOOM),
      '=': () => camera.zoom(ZOOM),
      '-': () => camera.zoom(1 / ZOOM),
      0: fit,
      n: () => inspect(dots[dots.indexOf(inspected()) + 1] ?? dots[0]),
      p: () => inspect(dots[dots.indexOf(inspected()) - 1] ?? dots.at(-1)),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
    redraw();
  }

  function inspect(dot) {
    if (dot) adjust({ id: dot.id });
  }

  function fit() {
    camera.reset({ withStrays: true });
    redraw();
  }

  onResize(canvas, signal, redraw);
  onRoute(signal, redraw);
  return {
    element: canvas,
    fit,
    clear() {
      picture = { ...picture, groups: (dots = []) };
      redraw();
    },
    show(next) {
      if (JSON.stringify(next.axes) !== JSON.stringify(picture.axes)) camera.reset();
      picture = next;
      dots = next.groups.flatMap((group) => group.dots);
      redraw();
    },
  };
}
