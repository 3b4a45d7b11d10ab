// Which part of the plane the map shows. It grows to hold the dots until the user pans or zooms.

const MARGIN = 44;
const SAMPLE = 2000;
const FEWEST_FOR_OUTLIERS = 20;
// Axes whose ranges differ by less than this share one scale, so that shapes keep their proportions.
const COMPARABLE = 10;

export class Camera {
  width = 1;
  height = 1;
  /** 1 if y points down, -1 if up. */
  direction = 1;

  #bounds = null;
  #manual = false;
  #withStrays = false;
  #centre = { x: 0, y: 0 };
  #scale = { x: 1, y: 1 };

  /** Fits the dots anew. Strays, such as a comet that left for good, would squeeze the others. */
  reset({ withStrays = false } = {}) {
    this.#withStrays = withStrays;
    this.#bounds = null;
    this.#manual = false;
  }

  /** Takes in these dots, unless the user has moved the camera. */
  include(dots) {
    if (this.#manual || !dots.length) return;
    const [x, y] = ['x', 'y'].map((axis) =>
      union((this.#withStrays ? extent : core)(dots, axis), this.#bounds?.[axis]),
    );
    this.#withStrays = false;
    this.#bounds = { x, y };
    this.#centre = { x: x.low / 2 + x.high / 2, y: y.low / 2 + y.high / 2 };
    const spanX = x.high - x.low || y.high - y.low || 100;
    const spanY = y.high - y.low || spanX;
    const fitX = Math.max(1, this.width - 2 * MARGIN) / spanX;
    const fitY = Math.max(1, this.height - 2 * MARGIN) / spanY;
    const shared = Math.min(fitX, fitY);
    this.#scale = Math.max(fitX, fitY) < COMPARABLE * shared ? { x: shared, y: shared } : { x: fitX, y: fitY };
  }

  screenX(x) {
    return this.width / 2 + (x - this.#centre.x) * this.#scale.x;
  }

  screenY(y) {
    return this.height / 2 + (y - this.#centre.y) * this.#scale.y * this.direction;
  }

  /** The point of the plane under a pixel. */
  pointAt(left, top) {
    return {
      x: this.#centre.x + (left - this.width / 2) / this.#scale.x,
      y: this.#centre.y + ((top - this.height / 2) / this.#scale.y) * this.direction,
    };
  }

  /** Moves the picture by so many pixels. */
  pan(right, down) {
    this.#manual = true;
    this.#centre = this.pointAt(this.width / 2 - right, this.height / 2 - down);
  }

  /** Magnifies the picture around a pixel. */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    const fixed = this.pointAt(left, top);
    this.#scale = { x: this.#scale.x * factor, y: this.#scale.y * factor };
    this.pan(left - this.screenX(fixed.x), top - this.screenY(fixed.y));
  }
}

function extent(dots, axis) {
  return dots.map((dot) => ({ low: dot[axis], high: dot[axis] })).reduce(union);
}

/** The extent without strays. */
function core(dots, axis) {
  const stride = Math.ceil(dots.length / SAMPLE);
  const sorted = dots
    .filter((_, index) => index % stride === 0)
    .map((dot) => dot[axis])
    .sort((a, b) => a - b);
  const [lower, upper] = [0.05, 0.95].map((share) => sorted[Math.round(share * (sorted.length - 1))]);
  const reach = sorted.length >= FEWEST_FOR_OUTLIERS && upper > lower ? upper - lower : Infinity;
  const kept = sorted.filter((value) => value >= lower - reach && value <= upper + reach);
  return { low: kept[0], high: kept.at(-1) };
}

function union(range, other = range) {
  return { low: Math.min(range.low, other.low), high: Math.max(range.high, other.high) };
}
