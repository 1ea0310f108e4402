/** Playing at the site's table as people do: by touch, on a phone. */
import { shows } from "./browser.js";

export const TOUCH = { hasTouch: true, isMobile: true };
export const NAMES = ["Ann", "Bo", "Cy", "Di"];

export const seat = (page, name) => page.getByRole("region", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const turn = (page) => page.getByRole("region", { name: "Turn" });
export const notices = (page) => page.getByRole("region", { name: "Notices" });
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const total = (page, whose) => page.getByRole("button", { name: new RegExp(`^${whose}: \\S+ life`) });

export async function tap(within, ...names) {
  for (const name of names) await button(within, name).tap();
}

export async function sitDown(page, names) {
  await page.getByLabel("Seat 1").waitFor();
  for (const [at, name] of names.entries()) {
    if ((await page.getByLabel(`Seat ${at + 1}`).count()) === 0)
      await page.getByRole("button", { name: /^Add / }).tap();
    await page.getByLabel(`Seat ${at + 1}`).fill(name);
  }
}

/** Starts a game, and taps these answers to set-up's questions. */
export async function start(site, variant, names, ...answers) {
  return startOn(await site.visit(`variants/${variant}/table.html`, TOUCH), names, ...answers);
}

/** The same on a table's page that is already open. */
export async function startOn(page, names, ...answers) {
  await sitDown(page, names);
  await tap(page, "Start the game");
  await tap(dialog(page), ...answers);
  await turn(page).waitFor();
  return page;
}

export async function dismissNotices(page) {
  while ((await button(page, "Dismiss").count()) > 0) await button(page, "Dismiss").first().tap();
}

/** Opens a total's sheet, and fills the amount in. */
export async function amountFor(page, whose, amount) {
  await total(page, whose).tap();
  await dialog(page).getByLabel("Amount").fill(String(amount));
}

export async function damage(page, from, to, amount) {
  await amountFor(page, to, amount);
  await tap(dialog(page).getByRole("group", { name: "Deal damage, from" }), from);
}

/** Waits until the running change has been reported as this move. */
export function reported(page, words) {
  return shows(turn(page), words);
}

/** The middle of a control, once it can be tapped. */
export async function spotOf(locator) {
  await locator.tap({ trial: true });
  return middleOf(locator);
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches the screen, and gives the function that lifts the fingers. */
export async function touch(page, ...spots) {
  const client = await page.context().newCDPSession(page);
  await client.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: spots.map((spot, id) => ({ ...spot, id })),
  });
  return () => client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
