import { parseInput } from "@/rules/core/parse-input";
import { refuse } from "@/rules/core/refusal";
import type { CommandReply } from "@/rules/live-protocol";
import { failureBody, reportFailure, RESTARTING } from "@/server/failure";
import type { Foundation } from "@/server/foundation";
import { shut, type Credentials } from "@/server/table/access";
import { commandInput } from "@/server/table/inputs";
import type { Tables } from "@/server/table/tables";

/** Takes the commands that come over sockets, and answers as `table.command` does over HTTP. */
export class SocketCommands {
  private stopped = false;

  constructor(private readonly services: Foundation & { tables: Tables }) {}

  async answer(
    campaignId: string,
    { accountId, as }: Credentials,
    message: unknown,
  ): Promise<CommandReply> {
    if (this.stopped) return { error: RESTARTING };
    try {
      if (accountId === undefined) shut("signed-out");
      if (as !== undefined) refuse("only-watching", {}, "forbidden");
      const input = parseInput(commandInput, message);
      return await this.services.tables.command({ ...input, campaignId, accountId });
    } catch (error) {
      reportFailure(this.services, error, "command");
      return { error: failureBody(this.services.messages, error) };
    }
  }

  stop(): void {
    this.stopped = true;
  }
}
