import { cpSync, existsSync, readFileSync, renameSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { inject } from "vitest";
import { folder } from "../support/command.js";
import { root } from "../support/shared.js";
import { succeed, write } from "./support.js";

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const dev = JSON.parse(readFileSync(join(root, "dev/package.json"), "utf8"));

/** A package at the version that this project is developed with. */
export const tried = (name) => `${name}@${manifest.devDependencies[name] ?? dev.devDependencies[name]}`;

export const install = (cwd, ...packages) =>
  succeed(cwd, "npm", "install", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund", ...packages);

/**
 * The package's tarball, made once for the run. It is packed from a copy with no scripts, as npm 10 runs `prepare`
 * whatever it is told, and other tests are using `dist`.
 */
export function pack() {
  const tarball = join(inject("scratch"), "houserules.tgz");
  if (existsSync(tarball)) return tarball;
  const copy = write(folder(), { "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const name of manifest.files.filter((one) => existsSync(join(root, one))))
    cpSync(join(root, name), join(copy, name), { recursive: true });
  const packed = join(copy, succeed(copy, "npm", "pack", "--silent").trim());
  // Another worker may have packed it meanwhile, and be reading that.
  if (!existsSync(tarball)) renameSync(packed, tarball);
  return tarball;
}

/** The URL of a repository that holds the working tree, with nothing built or installed. */
export function repository() {
  const copy = folder();
  const filter = (path) => !/(^|[/\\])(node_modules|dist|\.git)$/.test(relative(root, path));
  cpSync(root, copy, { recursive: true, filter });
  const git = (...args) => succeed(copy, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", ...args);
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--no-gpg-sign", "--message", "Copy");
  return `git+${pathToFileURL(copy)}`;
}
