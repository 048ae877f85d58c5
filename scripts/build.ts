import { buildPagesIfStale, bundle, keepOnly } from "./builder";

const whole = !process.argv.includes("--no-pages");
if (whole) buildPagesIfStale();
const files = await bundle("server/main.ts", "shirma");
if (whole) keepOnly(files);
