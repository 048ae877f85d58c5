import { readFileSync } from "node:fs";

/**
 * A Turbopack loader. Next ships its browser code twice, and bundles the CommonJS copy, of which
 * nothing can be left out or renamed. This puts the ES module of the same name in each file's place.
 *
 * @this {{ resourcePath: string }}
 * @returns {string}
 */
export default function nextAsModules() {
  return readFileSync(this.resourcePath.replace(/(.*[\\/]next[\\/]dist)/, "$1/esm"), "utf8");
}
