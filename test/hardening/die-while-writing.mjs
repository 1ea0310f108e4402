// Preloaded into a command. It kills the process halfway through writing a file whose path holds DIE_WRITING.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { openSync, writeFileSync } = fs;
const paths = new Map();

fs.openSync = (path, ...rest) => {
  const file = openSync(path, ...rest);
  paths.set(file, path);
  return file;
};

fs.writeFileSync = (file, content, ...rest) => {
  if (!String(paths.get(file) ?? file).includes(process.env.DIE_WRITING)) return writeFileSync(file, content, ...rest);
  writeFileSync(file, content.slice(0, content.length / 2), ...rest);
  process.kill(process.pid, "SIGKILL");
};

syncBuiltinESMExports();
