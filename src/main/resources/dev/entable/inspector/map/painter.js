// Draws the map: grid lines with their numbers, the dots, and rings around the marked ones.

import { grouped } from '../ui/format.js';

const GRID_PIXELS = 70;
const MOST_LINES = 100;
const LARGEST_RADIUS = 5;
const LABEL_GAP = 14;
const LABEL_HEIGHT = 9;
const MOST_ROUND_DOTS = 3000;

/** The canvas's CSS gives the colours: `color` for numbers, `border-color` for lines, `caret-color` for marks. */
export function paint(canvas, camera, { groups }, marks) {
  const style = getComputedStyle(canvas);
  const pen = canvas.getContext('2d');
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, camera.width, camera.height);
  pen.font = `11px ${style.fontFamily}`;
  paintGrid(pen, camera, style);
  let outside = 0;
  // The largest groups go first, so that the rare entities stay on top.
  for (const { colour, dots } of groups.toSorted((a, b) => b.dots.length - a.dots.length)) {
    const radius = Math.max(0.7, Math.min(LARGEST_RADIUS, 70 / Math.sqrt(dots.length)));
    pen.fillStyle = colour;
    for (const dot of dots) {
      pen.globalAlpha = dot.active ? 0.9 : 0.3;
      const [x, y] = [camera.screenX(dot.x), camera.screenY(dot.y)];
      if (x < 0 || y < 0 || x > camera.width || y > camera.height) {
        outside++;
      } else if (dots.length > MOST_ROUND_DOTS) {
        pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      } else {
        circle(pen, x, y, radius);
        pen.fill();
      }
    }
  }
  pen.globalAlpha = 1;
  if (outside) {
    const text = `${grouped(outside)} outside the view`;
    pen.fillStyle = style.caretColor;
    pen.fillText(text, camera.width - pen.measureText(text).width - 12, 20);
  }
  marks.forEach((dot) => paintMark(pen, camera, dot, style));
}

function paintGrid(pen, camera, style) {
  const [near, far] = [camera.pointAt(0, 0), camera.pointAt(camera.width, camera.height)];
  const line = (value, box, labelX, labelY) => {
    pen.fillStyle = style.borderTopColor;
    pen.fillRect(...box);
    pen.fillStyle = style.color;
    const round = Number(value.toPrecision(12));
    const text = Math.abs(round) >= 1e9 ? round.toExponential() : round;
    if (labelY >= LABEL_HEIGHT && labelX + pen.measureText(text).width <= camera.width)
      pen.fillText(text, labelX, labelY);
  };
  for (const value of roundValues(near.x, far.x, camera.width)) {
    const x = Math.round(camera.screenX(value));
    line(value, [x, 0, 1, camera.height], x + 5, camera.height - 6);
  }
  for (const value of roundValues(near.y, far.y, camera.height)) {
    const y = Math.round(camera.screenY(value));
    if (y < camera.height - 18) line(value, [0, y, camera.width, 1], 6, y - 5);
  }
}

function roundValues(from, to, pixels) {
  const rough = (Math.abs(to - from) * GRID_PIXELS) / pixels;
  const step = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(rough))).find((size) => size >= rough);
  const first = Math.ceil(Math.min(from, to) / step);
  const length = Math.min(MOST_LINES, Math.floor(Math.max(from, to) / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

function paintMark(pen, camera, dot, style) {
  const [x, y] = [camera.screenX(dot.x), camera.screenY(dot.y)];
  const text = `#${dot.id} ${dot.label ?? ''}`.trim();
  const width = pen.measureText(text).width + 12;
  const left = x + LABEL_GAP + width > camera.width ? x - LABEL_GAP - width : x + LABEL_GAP;
  pen.strokeStyle = pen.fillStyle = style.caretColor;
  pen.lineWidth = 1.5;
  circle(pen, x, y, LARGEST_RADIUS + 4);
  pen.stroke();
  pen.beginPath();
  pen.roundRect(left, y - 10, width, 20, 5);
  pen.fill();
  pen.fillStyle = style.backgroundColor;
  pen.fillText(text, left + 6, y + 4);
}

function circle(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}
