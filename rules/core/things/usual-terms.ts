import type { Terms } from "./stash";

export const USUAL_TERMS: Omit<Terms, "prices"> = { rate: 50, approval: false, unknownPrice: 1000 };
