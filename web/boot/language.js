// Chooses the language. The build makes a page for each, alike but for their words. So the one way to show
// another language is to copy the words from its page, as text.
/* global BUILT */
import { STALL_MS } from "./download.js";
import { isNewPlayer, storedObject } from "./storage.js";

const { invitations, firstWeekdays } = BUILT;
const root = document.documentElement;
const WORDED = ["lang", "dir", "aria-label", "title", "alt", "content", "placeholder"];
// By name, since scripts and the browser's extensions add elements of their own there.
const IN_THE_HEAD = "title, [name=description], [property^=og], [data-keep]:not([rel=stylesheet]), #sentences";
const WORDLESS = "svg, svg *, script, style, noscript, noscript *";
// A page that takes longer is given up, so that a blank screen never stays.
const PATIENCE_MS = 8000;

const elementsOf = (page) => page.querySelectorAll(`:root, ${IN_THE_HEAD}, body :not(${WORDLESS})`);
const releaseOf = (page) => page.querySelector("script[defer]")?.integrity;
const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));
const asBuilt = parsed.then(() => elementsOf(document));
let sentences = null;

/** One of the few messages that a script shows. In the page's list of them, {} stands for a number. */
export function say(text) {
  sentences ??= new Map(Object.entries(JSON.parse(document.getElementById("sentences").text)));
  const numbers = text.match(/\d+/g);
  const shape = sentences.get(text) ?? sentences.get(text.replace(/\d+/g, "{}")) ?? text;
  return shape === text ? text : shape.replaceAll("{}", () => numbers.shift());
}

/** Some systems name a locale that is no language tag, such as "C" or "en-US@posix". */
function isTag(name) {
  try {
    return Boolean(new Intl.Locale(name));
  } catch {
    return false;
  }
}

const browserTags = () => navigator.languages.filter(isTag);

/** Ours for a browser's tag: "zh-HK" is written like "zh-Hant", and "pt-PT" is nearest to "pt-BR". */
function nearest(tag) {
  const related = Object.keys(invitations).filter((ours) => ours.split("-")[0] === tag.split("-")[0]);
  // Intl is slow to wake, so it is asked only where the script is in doubt.
  if (related.length < 2 && !/-[A-Z][a-z]{3}\b/.test(tag)) return related[0];
  const script = (name) => new Intl.Locale(name).maximize().script;
  return related.find((ours) => isTag(tag) && script(ours) === script(tag));
}

export function preferredLanguage() {
  const tag = nearest(navigator.languages.find(nearest) ?? "en");
  return [tag, invitations[tag]];
}

function wantedLanguage() {
  // Null means that the player has not chosen. Release 1's settings name no language, and stay English.
  const chosen = isNewPlayer() ? null : storedObject("settings")?.language;
  if (Object.hasOwn(invitations, chosen)) return chosen;
  // A shared link leads to its sender's page only for the sake of the preview.
  if (document.querySelector("base") && !new URLSearchParams(location.search).has("shared")) return root.lang;
  return chosen === null ? preferredLanguage()[0] : "en";
}

/** Resolves once the page is in the player's language, or has to stay in its own. */
export async function startLanguage() {
  const tag = wantedLanguage();
  if (tag !== root.lang) await fetchPage(tag).then(copyWords, () => {});
  await parsed;
}

/** What Python needs of the language on show. Without its catalogue, this visit is in English. */
export const describeLanguage = () => fetchCatalogue(document).then(describe, () => switchLanguage("en"));

/** Nothing changes unless all of the language arrives. */
export async function switchLanguage(tag) {
  const page = await fetchPage(tag);
  const catalogue = await fetchCatalogue(page);
  await copyWords(page);
  return describe(catalogue);
}

async function download(path, patience, integrity) {
  const response = await fetch(path, { integrity, signal: AbortSignal.timeout(patience) });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

async function fetchPage(tag) {
  const html = await (await download(tag === "en" ? "./" : `${tag}/`, PATIENCE_MS)).text();
  // The drawings are most of a page, and have no words.
  const page = new DOMParser().parseFromString(html.replace(/^<svg class="sprite".*?<\/svg>/ms, ""), "text/html");
  await parsed;
  if (releaseOf(page) !== releaseOf(document)) throw new Error(`${tag} is from another release`);
  return page;
}

async function fetchCatalogue(page) {
  const link = page.getElementById("catalogue");
  return link.integrity ? (await download(link.getAttribute("href"), STALL_MS, link.integrity)).arrayBuffer() : new ArrayBuffer(0);
}

async function copyWords(page) {
  const ours = await asBuilt;
  elementsOf(page).forEach((theirs, index) => {
    const element = ours[index];
    for (const name of theirs.getAttributeNames()) {
      if (WORDED.includes(name) || theirs.matches("link")) element.setAttribute(name, theirs.getAttribute(name));
    }
    if (theirs.matches("[data-text]")) return;
    for (let text = theirs.firstChild, at = 0; text; text = text.nextSibling, at++) {
      if (text.nodeValue?.trim()) element.childNodes[at].nodeValue = text.nodeValue;
    }
  });
  sentences = null;
}

function describe(catalogue) {
  const tag = root.lang;
  // The browser's own region decides how dates look, but not the digits or the calendar.
  const regional = browserTags().find((theirs) => nearest(theirs) === tag) ?? tag;
  const locale = String(new Intl.Locale(regional, { numberingSystem: "latn", calendar: "gregory" }));
  return { tag, locale, catalogue, firstWeekday: firstWeekday(browserTags()[0] ?? tag) };
}

/** Monday is 0. It follows the player's region, whichever language is on show. */
function firstWeekday(tag) {
  const locale = new Intl.Locale(tag).maximize();
  const firstDay = (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay;
  return firstDay ? firstDay - 1 : (firstWeekdays[locale.region] ?? 0);
}
