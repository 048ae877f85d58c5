import { hostname, networkInterfaces } from "node:os";

const ownAddresses = Object.values(networkInterfaces())
  .flatMap((addresses = []) => addresses)
  .map(({ address }) => address);

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  allowedDevOrigins: [hostname(), `${hostname()}.local`, ...ownAddresses],
  transpilePackages: ["@trpc/client"],
  images: { unoptimized: true },
  // `npm test` checks the types, so a GM's first start need not.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    root: import.meta.dirname,
    rules: {
      "*.js": {
        condition: {
          all: [
            "browser",
            "production",
            { path: /node_modules\/next\/dist\/(client|shared|lib)\// },
          ],
        },
        loaders: ["./scripts/next-as-modules.js"],
      },
    },
    resolveAlias: {
      // Its built files bring helpers for old browsers, and links that we do not use.
      "@trpc/client": { browser: "./node_modules/@trpc/client/src/index.ts" },
      // All that next-intl's plugin would do here, without loading its native compiler at start-up.
      "next-intl/config": "./client/api/request-locale.ts",
      // Messages arrive compiled (see client/api/bridge.ts), so no page needs the ICU parser.
      "use-intl/format-message": "use-intl/format-message/format-only",
    },
  },
  experimental: {
    cpus: 1,
    serverSourceMaps: false,
    turbopackSourceMaps: false,
    // It guesses at routes that were not prefetched, which costs every phone script.
    optimisticRouting: false,
    turbopackMinifyBeforeChunking: false,
    turbopackMangleExportNames: true,
    turbopackCjsTreeShaking: true,
    turbopackCjsScopeHoisting: true,
    turbopackCrossModuleConstants: true,
    // Few, large chunks compress better. client/shell/common-script.ts keeps pages from repeating code.
    turbopackChunking: {
      minChunkSize: 400_000,
      maxMergeChunkSize: 1_500_000,
      maxChunkSize: 0,
      requestCost: 200_000,
      firstPageLoadPriority: 0.1,
      clusters: [[/^\/join/, /^\/c\//]],
    },
  },
};

export default config;
