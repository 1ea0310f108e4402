import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/shared.js";

const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => join("docs", name))].filter((name) =>
  /\.(md|html)$/.test(name),
);

const outsideFences = (page) => readFileSync(join(root, page), "utf8").replace(/^```.*?^```/gms, "");

/** A page's relative links and images, each with the file that it names. */
function linksOf(page) {
  const text = outsideFences(page).replace(/`[^`]*`/g, "");
  return [...text.matchAll(/\]\(([^)\s]+)\)|\b(?:href|src)="([^"]+)"/g)]
    .map(([, markdown, html]) => markdown ?? html)
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { link, anchor, file: path === "" ? page : join(dirname(page), path) };
    });
}

/** The ids in a page of HTML, or those that GitHub gives to the headings of Markdown. */
function anchorsOf(page) {
  const text = outsideFences(page);
  if (page.endsWith(".html")) return [...text.matchAll(/\bid="([^"]+)"/g)].map(([, id]) => id);
  return [...text.matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(pages)("every relative link in %s leads to a file, and to a heading if it names one", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(join(root, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(pages.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});
