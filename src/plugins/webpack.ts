import type { WebpackPluginInstance } from "webpack";
import type { PluginOptions } from "./options.js";
import { unplugin } from "./unplugin.js";

export type { PluginOptions };

/** Lets a program import `.rules` files. */
export default function houserules(options?: PluginOptions): WebpackPluginInstance {
  return unplugin.webpack(options);
}
