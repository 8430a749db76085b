// What the other probes share. Each adds its own functions to `probe`.

window.probe = {
  /** The time at which the DOM first passes `test`. It fails rather than hang the benchmark. */
  when(test) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never came true: ${test}`)), 90_000);
      const observer = new MutationObserver(check);
      function check() {
        const now = performance.now();
        if (!test()) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve(now);
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
  },

  /** The time at which the next frame's style, layout and paint are done. */
  async nextFrame() {
    await new Promise(requestAnimationFrame);
    // Urgent, so that the page's background work cannot come between the frame and the reading.
    return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  },

  /** The time at which <html> gets a flag such as data-ready. */
  async flagged(name) {
    const has = (flag) => document.documentElement?.hasAttribute(flag);
    const time = await this.when(() => has(name) || has("data-load-failed"));
    if (!has(name)) throw new Error(`The page did not start: ${document.getElementById("loading").innerText}`);
    return time;
  },
};
