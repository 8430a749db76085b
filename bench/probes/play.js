// Times the page's handlers, its background slices, and the way from an input to a frame.
/* global probe */

{
  const TAP_EVENTS = ["pointerdown", "mousedown", "focusin", "pointerup", "mouseup", "click"];
  const QUIET_MS = 40;
  const CLICKS_A_FRAME = 24;
  const find = (selector) => document.querySelector(selector);
  const layout = () => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.face).join();
  const searching = () => document.documentElement.dataset.verdict === "checking";
  const savedGame = () => localStorage.getItem("mahjong-connect:game");
  const taps = [];
  const slices = [];
  let lastSlice = 0;
  let onRelease = null;

  // An event reaches the window first on its way down and last on its way up: all handlers run between.
  let outermost = null;
  for (const type of TAP_EVENTS) {
    addEventListener(type, (event) => {
      if (type === "pointerdown") taps.push({ millis: 0, saved: false });
      if (type === "pointerup") onRelease?.(event);
      if (event.isTrusted && taps.length) outermost ??= { event, save: savedGame(), began: performance.now() };
    }, true);
    addEventListener(type, (event) => {
      if (outermost?.event !== event) return;
      taps.at(-1).millis += performance.now() - outermost.began;
      taps.at(-1).saved ||= savedGame() !== outermost.save;
      outermost = null;
    });
  }

  // The page runs each kind of background work as messages to a port. The solver's is the one that decides.
  let solver = null;
  const { addEventListener: listen } = MessagePort.prototype;
  MessagePort.prototype.addEventListener = function (type, listener, options) {
    const timed = (event) => {
      const [undecided, began] = [searching(), performance.now()];
      listener(event);
      lastSlice = performance.now();
      if (undecided) slices.push({ port: this, millis: lastSlice - began });
      if (undecided && !searching()) solver = this;
    };
    listen.call(this, type, timed, options);
  };

  // Journey shows only a bad verdict. A good one is known by the time that the page has no work left.
  async function verdict() {
    const first = await probe.nextFrame();
    let frame = first;
    while (!probe.lost() && frame - Math.max(first, lastSlice) < QUIET_MS) frame = await probe.nextFrame();
    return probe.lost() ? frame : Math.max(first, lastSlice);
  }

  Object.assign(probe, {
    savedGame,
    takeTaps: () => taps.splice(0),
    takeSlices: () => slices.splice(0).filter(({ port }) => port === solver).map(({ millis }) => millis),
    lost: () => document.documentElement.dataset.phase === "lost",
    decided: () => probe.when(() => !searching()),
    atRest: () => probe.nextFrame().then(() => probe.when(() => !find(".gliding"))),

    centre(selector) {
      const { x, y, width, height } = find(selector).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },

    /** Wait, as a player who thinks would, until background work and animations are over. */
    async settle() {
      do await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      while (performance.now() - lastSlice < QUIET_MS);
      const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    },

    /** Click the `first` things. `probe.seen` is then the time from the mouse's next click to its result. */
    watchFor(result, first) {
      for (const selector of first) find(selector).click();
      const before = layout();
      const shown = (test) => probe.when(test).then(probe.nextFrame);
      const arrival = {
        board: () => shown(() => layout() !== before),
        map: () => shown(() => find("#map[open] .chapter")),
        review: () => shown(() => !find("#review").hidden),
        traps: () => shown(() => find("[data-stat=traps]").textContent),
        hint: () => probe.when(() => find("[data-hint]")).then(() => {
          probe.saveAtHint = savedGame();
          return probe.nextFrame();
        }),
        verdict,
      }[result];
      probe.seen = new Promise((resolve) => {
        onRelease = ({ timeStamp }) => {
          onRelease = null;
          resolve(arrival().then((time) => time - timeStamp));
        };
      });
    },

    /** Click from script, with a frame now and then. */
    async clickAll(selectors) {
      for (const [index, selector] of selectors.entries()) {
        find(selector).click();
        if (index % CLICKS_A_FRAME === 0) await probe.nextFrame();
        if (find("[aria-busy=true]")) await probe.when(() => !find("[aria-busy=true]"));
      }
    },
  });
}
