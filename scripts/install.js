// Plain JavaScript with no imports from packages: it runs before any are installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(
    `Shirma needs Node.js 20.19 or later, not ${process.versions.node}: see https://nodejs.org.`,
  );
}

if (!isInstalled()) {
  console.log("Installing packages. This is needed only once, and takes a minute or two…");
  // Building needs the development packages, even where NODE_ENV says production.
  // No package needs its install script, and our own would start this one again.
  const options =
    "--include=dev --global=false --ignore-scripts --no-audit --no-fund --loglevel=error";
  const npm = spawnSync(`npm ci ${options}`, {
    shell: true,
    stdio: "inherit",
  });
  if (npm.status !== 0) fail("Installing failed: check the network connection, then try again.");
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes this file last, so an interrupted install lacks it.
  if (!existsSync("node_modules/.package-lock.json")) return false;
  const { packages } = readJson("package-lock.json");
  const { dependencies, devDependencies } = packages[""];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
  });
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/**
 * @param {string} sentence
 * @returns {never}
 */
function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}
