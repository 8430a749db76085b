// Fetched only when a progress link is made.
import { renderSVG } from "uqr";

window.qrCode = (text) => renderSVG(text, { ecc: "L", border: 3, pixelSize: 1 });
