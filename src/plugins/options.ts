export interface PluginOptions {
  /** Whether to write a declaration file beside each imported `.rules` file. By default it does. */
  readonly types?: boolean;
}
