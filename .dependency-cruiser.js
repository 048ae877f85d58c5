// Which code may import which. docs/architecture.md draws the same arrows.

const TEST = "\\.test\\.tsx?$";
const TEST_SUPPORT = "/testing(?:/|\\.ts$)";

/** Each top folder of the product, and the others that it may import. */
const TOP_FOLDERS = {
  rules: [],
  db: [],
  text: [],
  server: ["rules", "db", "text"],
  client: ["rules", "server", "text"],
  app: ["client", "rules"],
};

/** From the top down. A folder may import only the rows below its own. */
const CLIENT_LAYERS = [
  ["compose\\.ts"],
  ["shell/", "features/[^/]+/", "games/[^/]+/"],
  ["kit/"],
  ["connection/"],
  ["api/", "ui/"],
  ["i18n/"],
];

/** From the top down, likewise. */
const RULES_LAYERS = [
  ["fuzz/"],
  ["registry\\.ts"],
  ["aquarius/", "zone/"],
  ["core/(?!(?:refusal|phrase|localized)\\.ts)"],
  ["dice/"],
  ["core/refusal\\.ts"],
  ["core/phrase\\.ts"],
  ["core/localized\\.ts"],
];

/** Each game's topics, from the top down. A lower topic reaches a higher one by an event. */
const TOPICS = {
  aquarius: `prep things development supernatural time chase moves grenades attacks damage rounds positions
    vehicles arms checks characters wounds`,
  zone: "prep things attacks wounds finds fight checks characters",
};

const anyOf = (names) => `(?:${names.join("|")})`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const source = (path) => ({ path, pathNot: [TEST, TEST_SUPPORT] });

function layered(name, root, layers) {
  return layers.map((layer, row) =>
    forbid(name, source(`^${root}(${anyOf(layer)})`), {
      path: `^${root}${anyOf(layers.slice(0, row + 1).flat())}`,
      pathNot: `^${root}$1`,
    }),
  );
}

const topFolders = Object.entries(TOP_FOLDERS).map(([folder, allowed]) =>
  forbid("top-folders", source(`^${folder}/`), {
    dependencyTypes: ["local", "aliased"],
    pathNot: `^${anyOf([folder, ...allowed])}/`,
  }),
);

const topicOrder = Object.entries(TOPICS).flatMap(([game, names]) => {
  const topics = names.split(/\s+/).map((name) => `${name}/`);
  const unlisted = `^rules/${game}/(?!testing/|${anyOf(topics)})[^/]+/`;
  return [
    ...layered(
      "topic-order",
      `rules/${game}/`,
      topics.map((topic) => [topic]),
    ),
    forbid("topic-has-no-place", {}, { path: unlisted }),
  ];
});

const config = {
  forbidden: [
    // Types and lazy imports count. The one knot is a recursive type: a ruleset holds commands,
    // and a command is given a transaction that holds the ruleset.
    forbid("no-circles", {}, { circular: true, viaOnly: { pathNot: "^rules/core/ruleset\\.ts$" } }),
    forbid("no-circles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("unresolved", {}, { couldNotResolve: true }),
    forbid("rules-use-only-zod", source("^rules/"), { pathNot: "^rules/|node_modules/zod/" }),
    forbid("server-only-by-types", source("^client/"), {
      path: "^server/",
      dependencyTypesNot: ["type-only"],
    }),
    forbid("server-only-by-api", source("^client/(?!api/)"), { path: "^server/" }),
    ...topFolders,
    ...layered("client-layers", "client/", CLIENT_LAYERS),
    ...layered("rules-layers", "rules/", RULES_LAYERS),
    ...topicOrder,
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
export default config;
