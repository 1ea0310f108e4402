import type { Plugin } from "vite";
import type { PluginOptions } from "./options.js";
import { unplugin } from "./unplugin.js";

export type { PluginOptions };

/** Lets a program import `.rules` files. */
export default function houserules(options?: PluginOptions): Plugin {
  return unplugin.vite(options);
}
