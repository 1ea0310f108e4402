/** Bundles the scripts and styles that every generated site shares. */
export async function buildSiteAssets(): Promise<void> {}
