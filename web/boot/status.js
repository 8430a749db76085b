// The progress bar and the failures. Every sentence stands in the page, and is only shown or hidden here.

const root = document.documentElement;
const loading = (part) => document.getElementById(`loading-${part}`);

/** Whether the start has failed for good. A stall may still end. */
export const hasFailed = () => ![undefined, "stalled"].includes(root.dataset.loadFailed);

export function showProgress(fraction) {
  loading("bar").value = fraction;
  if (root.dataset.loadFailed !== "stalled") return;
  delete root.dataset.loadFailed;
  show("");
}

/** Show the page's message for a cause, with what "Try again" should do if it can help. The first cause stands. */
export function showFailure(cause, extras) {
  if (hasFailed()) return;
  root.dataset.loadFailed = cause;
  show(cause, extras);
}

function show(cause, { retry = null, details = "" } = {}) {
  for (const message of document.querySelectorAll("#loading [data-failure]")) {
    message.hidden = message.dataset.failure !== cause;
  }
  Object.assign(loading("retry"), { hidden: !retry, onclick: retry });
  Object.assign(loading("details"), { hidden: !details, textContent: details });
}
