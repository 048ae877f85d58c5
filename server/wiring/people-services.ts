import type { IncomingHttpHeaders } from "node:http";
import type { Account } from "@/server/auth/account";
import { openSessions, type Sessions } from "@/server/auth/sessions";
import { ownerLinkPath as issueOwnerLink } from "@/server/auth/tokens";
import type { Foundation } from "@/server/foundation";
import { createSignIn, type SignIn } from "@/server/people/sign-in";
import type { EngineServices } from "./engine-services";

export type Person = Account;

export interface Auth extends Sessions {
  identify(headers: IncomingHttpHeaders): Promise<Person | null>;
}

export interface PeopleServices {
  readonly signIn: SignIn;
}

export async function createAuth({ database, config }: Foundation): Promise<Auth> {
  const sessions = await openSessions(database, config.authSecret);
  return { ...sessions, identify: (headers) => sessions.accountOf(headers.cookie) };
}

export async function createPeople(services: Foundation & EngineServices): Promise<PeopleServices> {
  return { signIn: createSignIn(services) };
}

export function ownerLinkPath({ database }: Foundation): Promise<string | null> {
  return issueOwnerLink(database.db);
}
