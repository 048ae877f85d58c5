import { buildPagesIfStale, bundle } from "./builder";

buildPagesIfStale();
await bundle("server/main.ts", "shirma");
