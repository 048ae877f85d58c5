import { expect, test } from "vitest";
import { withoutSpoilers } from "./tags";

test.each([
  ["a [spoiler]x[/spoiler] b [SPOILER=Who]y\nz[/Spoiler] c", "a … b … c"],
  ["[spoiler]x [spoiler]y[/spoiler] z[/spoiler] [b]a[/b]", "… [b]a[/b]"],
  ["[spoiler]never closed", "[spoiler]never closed"],
  ["write `[spoiler]x[/spoiler]`", "write `[spoiler]x[/spoiler]`"],
])("only what a post would fold is covered: %j", (text, covered) => {
  expect(withoutSpoilers(text, "…")).toBe(covered);
});
