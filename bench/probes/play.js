// Times the page's handlers, its background slices, and the way from an input to a frame.
/* global probe */

{
  const TAP_EVENTS = ["pointerdown", "mousedown", "focusin", "pointerup", "mouseup", "click"];
  const QUIET_MS = 40;
  const CLICKS_A_FRAME = 24;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const layout = () => all("[role=gridcell]").map((cell) => cell.dataset.face).join();
  const savedGame = () => localStorage.getItem("mahjong-connect:game");
  const taps = [];
  const slices = [];
  let lastSlice = 0;
  let onClick = null;

  // An event reaches the window first on its way down and last on its way up: all handlers run between.
  let outermost = null;
  let spent = 0;
  for (const type of TAP_EVENTS) {
    addEventListener(type, (event) => {
      if (type === "pointerdown") spent = 0;
      if (type === "click") onClick?.(event);
      outermost ??= { event, save: savedGame(), began: performance.now() };
    }, true);
    addEventListener(type, (event) => {
      if (outermost?.event !== event) return;
      spent += performance.now() - outermost.began;
      if (type === "click") taps.push({ millis: spent, saved: savedGame() !== outermost.save });
      outermost = null;
    });
  }

  // The page runs each slice of background work as a message to itself.
  const { addEventListener: listen } = MessagePort.prototype;
  MessagePort.prototype.addEventListener = function (type, listener, options) {
    const timed = (event) => {
      const { verdict } = document.documentElement.dataset;
      const began = performance.now();
      listener(event);
      lastSlice = performance.now();
      slices.push({ millis: lastSlice - began, verdict });
    };
    listen.call(this, type, timed, options);
  };

  Object.assign(probe, {
    savedGame,
    takeTaps: () => taps.splice(0),
    takeSlices: () => slices.splice(0),

    centre(selector) {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },

    /** Wait, as a player who thinks would, until background work and animations are over. */
    async settle() {
      do await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      while (performance.now() - lastSlice < QUIET_MS);
      const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    },

    /** From the next click on `target`, watch for a ring or another board. `probe.seen` has the delays. */
    watchFor(what, target) {
      probe.seen = new Promise((resolve) => {
        onClick = (event) => {
          if (!event.target.closest(target)) return;
          const before = layout();
          const tests = { ring: () => document.querySelector("[data-hint]"), board: () => layout() !== before };
          const since = async (changed) => [changed, await probe.nextFrame()].map((at) => at - event.timeStamp);
          resolve(probe.when(tests[what]).then(since));
          onClick = null;
        };
      });
    },

    /** Click from script, which is much faster than real input, with a frame now and then. */
    async clickAll(selectors) {
      for (const [index, selector] of selectors.entries()) {
        document.querySelector(selector).click();
        if (index % CLICKS_A_FRAME === 0) await probe.nextFrame();
        if (document.querySelector("[aria-busy=true]")) await probe.when(() => !all("[aria-busy=true]").length);
      }
    },

    /** A driven browser never hides a tab, so tell the page that it has. */
    hide() {
      Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
      document.dispatchEvent(new Event("visibilitychange"));
    },
  });
}
