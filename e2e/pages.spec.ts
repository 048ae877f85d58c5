import { expect, test } from "./support/fixtures";

test("a page runs its own scripts under the content security policy, and no others", async ({
  screens,
}) => {
  const page = await screens.phone();
  const response = await page.goto("/no-such-page");
  expect(response?.headers()["content-security-policy"]).toMatch(
    /script-src 'nonce-[^']+' 'strict/,
  );
  await expect.poll(() => page.evaluate(() => "next" in window)).toBe(true);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(screens.faults).toEqual([]);

  await page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", `<p id="planted" onclick="this.id='ran'">x</p>`);
    document.getElementById("planted")?.click();
  });
  await expect.poll(() => screens.faults.join()).toContain("Content Security Policy");
  await expect(page.locator("#planted")).toHaveCount(1);
  screens.faults.length = 0;
});
