import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { answerErrand, sendErrand } from "./errands";

test("an errand is answered over a pipe that cannot be half closed, as on Windows", async () => {
  const server = createServer((terminal) => {
    terminal.once("end", () => terminal.destroy());
    // Nothing is asked of the database before the file is found to exist.
    void answerErrand(undefined, terminal);
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const pipe = connect(server.address().port, "127.0.0.1");
  pipe.once("finish", () => pipe.destroy());

  const errand = { type: "backup", path: import.meta.filename } as const;
  await expect(sendErrand(pipe, errand)).rejects.toThrow(/already exists/);
});
