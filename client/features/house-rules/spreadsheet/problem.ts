import type { Messages } from "next-intl";
import type { Params } from "@/rules/core/phrase";

/** Why a spreadsheet cannot be imported. The text is the message `houseRules.problem.<code>`. */
export class Problem extends Error {
  constructor(
    readonly code: keyof Messages["houseRules"]["problem"],
    readonly params: Params = {},
    /** The row as a spreadsheet numbers it, if one row is at fault. */
    readonly row?: number,
  ) {
    super(code);
  }
}
