import { expect, test } from "vitest";
import { underPosts } from "./under-posts";

const written = [
  { seq: 1, kind: "post" },
  { seq: 1, kind: "attack" },
  { seq: 1, kind: "injury" },
  { seq: 2, kind: "check" },
  { seq: 2, kind: "discovery" },
];

function lines(entries: typeof written, newestFirst: boolean): string[] {
  return underPosts(entries, newestFirst).map(
    ({ entry, attached }) => (attached ? "- " : "") + entry.kind,
  );
}

test("a post's rolls stay under it in either order", () => {
  const post = ["post", "- attack", "- injury"];
  expect(lines(written, false)).toEqual([...post, "check", "discovery"]);
  expect(lines(written.toReversed(), true)).toEqual(["discovery", "check", ...post]);
});
