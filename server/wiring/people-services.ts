import type { IncomingHttpHeaders } from "node:http";
import type { Foundation } from "@/server/foundation";

export interface Person {
  readonly id: string;
}

export interface Auth {
  identify(headers: IncomingHttpHeaders): Promise<Person | null>;
}

export type PeopleServices = object;

export async function createAuth(_foundation: Foundation): Promise<Auth> {
  return { identify: async () => null };
}

export async function createPeople(_services: Foundation): Promise<PeopleServices> {
  return {};
}

export async function ownerLinkPath(_services: Foundation): Promise<string | null> {
  return null;
}
