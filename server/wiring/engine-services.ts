import type { Server } from "node:http";
import type { Foundation } from "@/server/foundation";

export type EngineServices = object;

export async function createEngine(_services: Foundation): Promise<EngineServices> {
  return {};
}

export function attachEngine(_services: Foundation, _server: Server): void {}

export async function closeEngine(_services: Foundation): Promise<void> {}
