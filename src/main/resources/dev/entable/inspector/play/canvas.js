// Drawing for a game's page.

/** Calls `draw(pen, seconds)` for each frame, in the units of the canvas's width and height attributes. */
export function animate(canvas, draw) {
  const { width, height } = canvas;
  const pen = new Pen(canvas.getContext('2d'));
  const frame = (milliseconds) => {
    requestAnimationFrame(frame);
    const scale = Math.max(1, canvas.clientWidth * devicePixelRatio) / width;
    if (canvas.width !== Math.round(width * scale)) {
      Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
    }
    pen.context.reset();
    pen.context.scale(scale, scale);
    draw(pen, milliseconds / 1000);
  };
  requestAnimationFrame(frame);
}

/** Shapes that take whatever a component holds: a size that is negative or NaN draws nothing. */
class Pen {
  constructor(context) {
    this.context = context;
  }

  /** Draws with the origin at (x, y), and these properties of the context set. */
  at(x, y, properties, draw) {
    if (!Number.isFinite(x + y)) return;
    this.context.save();
    this.context.translate(x, y);
    Object.assign(this.context, properties);
    draw();
    this.context.restore();
  }

  disc(x, y, radius, color) {
    this.#circle(x, y, radius);
    this.context.fillStyle = color;
    this.context.fill();
  }

  ring(x, y, radius, color, lineWidth = 2, dashes = []) {
    this.#circle(x, y, radius);
    this.#stroke(color, lineWidth, dashes);
  }

  box(x, y, width, height, color, corner = 0) {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, corner);
    this.context.fillStyle = color;
    this.context.fill();
  }

  /** A line through points, each `[x, y]`. */
  line(points, color, lineWidth = 2) {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
    this.#stroke(color, lineWidth, []);
  }

  text(x, y, text, color, size = 12) {
    const font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(this.context, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
    this.context.fillText(text, x, y);
  }

  #circle(x, y, radius) {
    this.context.beginPath();
    if (radius > 0) this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  #stroke(strokeStyle, lineWidth, dashes) {
    Object.assign(this.context, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' });
    this.context.setLineDash(dashes);
    this.context.stroke();
  }
}
