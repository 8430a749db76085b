// Which taps were meant. This follows Python's gestures.py, and one table of cases tests both.
// A touch is { time, place, cell }: a finger or the mouse at one moment.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 25;
const SLIP_PIXELS = 20;
const OVERLAP_MS = 500;
const CLICK_FOLLOWS_MS = 600;

export const same = (a, b) => String(a) === String(b);
const distance = ({ place: a }, { place: b }) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Gestures {
  #down = new Map();
  #landed = null; // The press that the next click ends.
  #spent = null; // A release whose click is still to come, and means nothing more.
  #last = null; // The last tap, and the button that it was on, if any.

  press(pointer, touch) {
    [this.#landed, this.#spent] = [touch, null];
    if (touch.cell) this.#down.set(pointer, touch);
  }

  cancel(pointer) {
    this.#down.delete(pointer);
  }

  /** The cells to pick, in the order in which they were pressed. */
  release(pointer, touch) {
    const pressed = this.#down.get(pointer);
    if (this.#down.delete(pointer)) this.#spent = touch;
    if (!pressed || (!same(touch.cell, pressed.cell) && distance(touch, pressed) > SLIP_PIXELS)) return [];
    if (this.#isSecondTap(pressed) && this.#last.button) return [];
    const earlier = [...this.#down].filter(([, { time }]) => time <= pressed.time && pressed.time - time < OVERLAP_MS);
    for (const [other, down] of earlier) this.#down.set(other, { ...down, cell: null }); // They pick now.
    this.#last = touch;
    return [...earlier.map(([, down]) => down.cell), pressed.cell].filter(Boolean);
  }

  /** Whether to obey a pointer's click on a cell or a button. */
  click(touch, button) {
    const [landed, spent] = [this.#landed, this.#spent];
    this.#landed = this.#spent = null;
    if (spent && touch.time - spent.time < CLICK_FOLLOWS_MS) return false;
    if (touch.cell || !landed) return true;
    const meant = !this.#isSecondTap(landed);
    if (meant || this.#last.button === button) this.#last = { ...touch, button }; // A third tap is no new gesture.
    return meant;
  }

  #isSecondTap(touch) {
    const since = touch.time - this.#last?.time;
    return since > 0 && since < DOUBLE_TAP_MS && distance(touch, this.#last) < DOUBLE_TAP_PIXELS;
  }
}
