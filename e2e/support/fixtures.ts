import { test as base, expect } from "@playwright/test";
import { Screens } from "./screens";
import { startServer, type ServerOptions, type TestServer } from "./server";

interface TestFixtures {
  screens: Screens;
}

interface WorkerFixtures {
  /** Set it with `test.use` at the top of a spec, which then has a server to itself. */
  serverOptions: ServerOptions;
  server: TestServer;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  serverOptions: [{}, { scope: "worker", option: true }],
  server: [
    async ({ serverOptions }, provide) => {
      const server = await startServer(serverOptions);
      await provide(server);
      await server.kill();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  screens: async ({ browser, server }, provide, testInfo) => {
    const screens = new Screens(browser, server);
    const printed = server.output.length;
    const logged = server.errors.length;
    await provide(screens);

    if (testInfo.status !== testInfo.expectedStatus) {
      console.log(`The server printed:\n${server.output.slice(printed)}`);
      for (const [index, page] of screens.pages().entries()) {
        await page.screenshot({ path: testInfo.outputPath(`screen-${index + 1}.png`) });
      }
    }
    await screens.close();
    if (server.running) await server.dice.clear();
    expect(screens.faults, "errors in the browser").toEqual([]);
    expect(server.errors.slice(logged), "errors in the server's log").toEqual([]);
  },
});

export { expect };
export { openTable, registerGm } from "./seats";
