import type { Foundation } from "./foundation";
import { createEngine, type EngineServices } from "./wiring/engine-services";
import { createAuth, createPeople, type Auth, type PeopleServices } from "./wiring/people-services";

export type Services = Foundation & { readonly auth: Auth } & EngineServices & PeopleServices;

export async function createServices(foundation: Foundation): Promise<Services> {
  const withAuth = { ...foundation, auth: await createAuth(foundation) };
  const withEngine = { ...withAuth, ...(await createEngine(withAuth)) };
  return { ...withEngine, ...(await createPeople(withEngine)) };
}
