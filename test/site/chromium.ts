import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/chromium.js";

const whole = findChromium();
/** The same engine without the browser's own windows and services, which cost as much as the pages under test. */
const shell = (process.env.PATH ?? "")
  .split(delimiter)
  .map((place) => join(place, "chromium-headless-shell"))
  .find((path) => existsSync(path));

export const hasChromium = whole !== undefined;

/** `isWhole` is for a test of what only the whole browser does, such as installing a site. */
export function launchChromium({ isWhole = false } = {}) {
  return chromium.launch({ executablePath: isWhole ? whole : (shell ?? whole), args: ["--disable-gpu"] });
}
