import { join } from "node:path";

/** This file runs from `server/` in development and from `dist/` when built: both one level down. */
export const PACKAGE_ROOT = join(import.meta.dirname, "..");
export const MIGRATIONS_FOLDER = join(PACKAGE_ROOT, "drizzle");
export const MESSAGES_FOLDER = join(PACKAGE_ROOT, "messages");
