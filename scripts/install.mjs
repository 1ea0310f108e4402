/**
 * Installs the packages that a clone lacks. Plain JavaScript, since nothing is installed yet to run TypeScript.
 *
 * package.json lists only what builds and runs houserules, because `npm start` and an install from git wait for all of
 * it. The several hundred packages that check it are listed in dev/, and `--dev` installs them too.
 */
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function install(cwd) {
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { cwd, stdio: "inherit" });
}

/** The packages that the manifest in `folder` lists, and that are not in `modules`. */
function missing(folder, modules) {
  const { dependencies, devDependencies } = readJson(join(folder, "package.json"));
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) => !existsSync(join(modules, name)));
}

/** Links a package of dev/ into node_modules, where every file and `npx` can find it. */
function link(name) {
  const path = `node_modules/${name}`;
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(resolve("dev", path), path, "junction");

  // A command finds its package by a relative path, so its copy leads through the link. Windows has several files for each.
  const { bin = {} } = readJson("dev/package-lock.json").packages[path];
  for (const file of readdirSync("dev/node_modules/.bin").filter((one) => parse(one).name in bin)) {
    const command = join("node_modules/.bin", file);
    rmSync(command, { force: true });
    cpSync(join("dev", command), command, { verbatimSymlinks: true });
  }
}

function linkAll() {
  for (const name of missing("dev", "node_modules")) link(name);
}

if (process.argv.includes("--after-npm")) {
  // `npm ci` gives every package. An install from git runs `npm install`, which in a clone also removes the links.
  if (process.env.npm_command === "ci") install("dev");
  if (missing("dev", "dev/node_modules").length === 0) linkAll();
} else {
  if (missing(".", "node_modules").length > 0) install(".");
  if (process.argv.includes("--dev") && missing("dev", "node_modules").length > 0) {
    install("dev");
    linkAll();
  }
}
