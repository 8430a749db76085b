// Starts the game, or says plainly why it cannot.
/* global DOWNLOADS, QR_SCRIPT */
import { address, DownloadError } from "./download.js";
import { keepOffline } from "./offline.js";
import { startPython } from "./python.js";
import { reloadIntoNewest, reloadWithout } from "./reload.js";
import { hasFailed, showFailure, showProgress } from "./status.js";

function explain(error) {
  if (error instanceof DownloadError) {
    showFailure("download", { retry: reloadIntoNewest });
  } else {
    // The cause may be a damaged download, which a plain reload would use again.
    const retry = () => reloadWithout(Object.values(DOWNLOADS).map(({ url }) => url));
    // When Python exits, what is thrown is no Error, and as a string would say nothing.
    showFailure("start", { retry, details: error instanceof Error ? String(error) : JSON.stringify(error) });
  }
}

// The script puts its own function in this one's place.
window.qrCode = (text) => import(address(QR_SCRIPT)).then(() => window.qrCode(text));

if (!window.WebAssembly?.compileStreaming) showFailure("webassembly");
if (!hasFailed()) {
  const onStall = () => showFailure("stalled", { retry: reloadIntoNewest });
  // The cache comes last: it copies what was downloaded, and a release that cannot start is not worth keeping.
  startPython({ onProgress: showProgress, onStall }).then(keepOffline, explain);
}
