// Chooses and fetches a language, and puts its sentences in place of the page's English ones, as text.
/* global BUILT */
import { isNewPlayer, storedObject } from "./storage.js";

const { languages, firstWeekdays } = BUILT;
const root = document.documentElement;
const ATTRIBUTES = ["aria-label", "title", "content", "placeholder"];
// A language that takes longer is given up, so that a blank page never stays.
const PATIENCE_MS = 8000;

const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));
let sentences = new Map();
let english = null; // Each fixed text of the page, as it came.

export const say = (text) => sentences.get(text) ?? text;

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
  const written = (name) => {
    const { language, script } = new Intl.Locale(name).maximize();
    return `${language}-${script}`;
  };
  return Object.keys(languages).find((ours) => written(ours) === written(tag));
}

export function preferredLanguage() {
  const tag = browserTags().map(nearest).find(Boolean) ?? "en";
  return [tag, languages[tag].invitation];
}

/** Resolves, once the page is in its language, to what Python needs of it. */
export async function startLanguage() {
  // Null means that the player has not chosen. Release 1's settings name no language, and stay English.
  const language = isNewPlayer() ? null : storedObject("settings")?.language;
  const wanted = language === null ? preferredLanguage()[0] : language;
  const tag = Object.hasOwn(languages, wanted) ? wanted : "en";
  return switchLanguage(tag).catch(() => switchLanguage("en"));
}

export async function switchLanguage(tag) {
  const { file, manifest, direction } = languages[tag];
  const { texts, catalogue } = file ? await download(file) : { texts: {}, catalogue: "" };
  await parsed;
  sentences = new Map(Object.entries(texts));
  if (file || english) translatePage();
  Object.assign(root, { lang: tag, dir: direction });
  document.querySelector("link[rel=manifest]").href = manifest;
  // offline.js has the worker keep these.
  document.querySelector("link[rel=manifest]").toggleAttribute("data-keep", Boolean(file));
  document.getElementById("language-file").toggleAttribute("data-keep", Boolean(file));
  if (file) document.getElementById("language-file").href = file;

  // The browser's own region decides how dates look, but not the digits or the calendar.
  const regional = browserTags().find((theirs) => nearest(theirs) === tag) ?? tag;
  const locale = new Intl.Locale(regional, { numberingSystem: "latn", calendar: "gregory" });
  return JSON.stringify({ tag, locale: String(locale), catalogue, firstWeekday: firstWeekday(browserTags()[0] ?? tag) });
}

/** Monday is 0. It follows the player's region, whichever language is on show. */
function firstWeekday(tag) {
  const locale = new Intl.Locale(tag).maximize();
  const firstDay = (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay;
  return firstDay ? firstDay - 1 : (firstWeekdays[locale.region] ?? 0);
}

async function download(file) {
  return (await fetch(file, { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
}

function translatePage() {
  english ??= fixedTexts();
  for (const [node, text] of english) node.nodeValue = text.replace(text.trim(), () => say(text.trim()));
}

function fixedTexts() {
  const nodes = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) =>
    node.matches?.("svg, script, #tiles") ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT,
  );
  while (walker.nextNode()) {
    const node = walker.currentNode;
    nodes.push(...(node.attributes ? ATTRIBUTES.map((name) => node.getAttributeNode(name)) : [node]));
  }
  return nodes.filter((node) => node?.nodeValue.trim()).map((node) => [node, node.nodeValue]);
}
