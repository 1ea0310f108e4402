// Installs the packages if a fresh clone has none. Plain JavaScript, since nothing is installed yet to run TypeScript.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/tsx"))
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { stdio: "inherit" });
