import { chainBetween, projectPath, resolveImport } from "./imports.js";

/** @typedef {{ specifier: string, typeOnly: boolean, lazy: boolean }} Import */

/** The folders that each folder may import from, besides itself. */
const ARROWS = new Map([
  ["rules", []],
  ["db", []],
  ["server", ["rules", "db"]],
  ["app", ["rules", "client"]],
  ["client", ["rules"]],
]);

/**
 * @param {string} file
 * @param {Import} given
 * @returns {string | null} What is wrong with the import.
 */
function arrowFault(file, { specifier, typeOnly }) {
  const [layer = "", folder] = file.split("/");
  const allowed = ARROWS.get(layer);
  if (allowed === undefined || /\.test\.tsx?$/.test(file)) return null;
  const target = resolveImport(file, specifier);
  if (target === null) {
    const fine = layer !== "rules" || specifier === "zod" || folder === "testing";
    return fine ? null : "The rules may use no package but Zod.";
  }
  const [targetLayer = ""] = target.split("/");
  if (targetLayer === layer || allowed.includes(targetLayer)) return null;
  if (layer === "client" && targetLayer === "server") {
    const fine = typeOnly && (file === "client/api/bridge.ts" || target === "server/trpc/root.ts");
    return fine ? null : "Pages reach the server only through client/api/bridge.ts.";
  }
  return `${layer}/ may not import from ${targetLayer}/.`;
}

/**
 * @param {string} file
 * @param {Import} given
 * @returns {string | null}
 */
function cycleFault(file, { specifier, typeOnly, lazy }) {
  const target = typeOnly || lazy ? null : resolveImport(file, specifier);
  const chain = target === null ? null : chainBetween(target, file);
  return chain === null ? null : `Import cycle: ${[file, ...chain].join(" → ")}`;
}

/**
 * @param {(file: string, given: Import) => string | null} findFault
 * @returns {import("eslint").Rule.RuleModule}
 */
function importRule(findFault) {
  return {
    create(context) {
      const file = projectPath(context.filename);
      const check = (node) => {
        if (typeof node.source?.value !== "string") return;
        const message = findFault(file, {
          specifier: node.source.value,
          typeOnly: (node.importKind ?? node.exportKind) === "type",
          lazy: node.type === "ImportExpression",
        });
        if (message !== null) context.report({ node, message });
      };
      return {
        "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration": check,
      };
    },
  };
}

/** These read import lines alone, with no resolver or type checker, so they cost almost nothing. */
export const architecture = {
  rules: { "import-arrows": importRule(arrowFault), "no-cycles": importRule(cycleFault) },
};
