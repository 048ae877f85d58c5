import { hostname, networkInterfaces } from "node:os";

const ownAddresses = Object.values(networkInterfaces())
  .flatMap((addresses = []) => addresses)
  .map(({ address }) => address);

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  allowedDevOrigins: [hostname(), `${hostname()}.local`, ...ownAddresses],
  images: { unoptimized: true },
  // `npm test` checks the types, so a GM's first start need not.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    root: import.meta.dirname,
    // All that next-intl's plugin would do here, without loading its native compiler at start-up.
    resolveAlias: {
      "next-intl/config": "./client/api/request-locale.ts",
      // Messages arrive compiled (see client/api/bridge.ts), so no page needs the ICU parser.
      "use-intl/format-message": "use-intl/format-message/format-only",
    },
  },
  experimental: {
    cpus: 1,
    serverSourceMaps: false,
    turbopackSourceMaps: false,
    // Few, large chunks compress better. client/shell/common-script.ts keeps pages from repeating code.
    turbopackChunking: {
      minChunkSize: 30000,
      requestCost: 20000,
      firstPageLoadPriority: 0.1,
      clusters: [[/^\/join/, /^\/c\//]],
    },
  },
};

export default config;
