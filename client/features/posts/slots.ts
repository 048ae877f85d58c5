import { defineSlots, entryCard, lazily, type Wait } from "@/client/kit/slots/slots";
import { phrase } from "@/rules/core/phrase";
import type { AwaitedPosts } from "@/rules/core/posts/awaited";
import type { Posts } from "@/rules/core/posts/post";
import type { View } from "@/rules/core/view";

function awaitedPosts(view: View): Wait[] {
  return view.all<AwaitedPosts>("awaited-post").map(({ id, characterId, seatId, since }) => ({
    characterId,
    seatId,
    since,
    id: `post:${id}:${since}`,
    what: characterId === null ? phrase("gm-post-awaited") : phrase("post-awaited"),
    Skip: SkipPost,
    Button: characterId === null || seatId === null ? WriteButton : undefined,
  }));
}

const SkipPost = lazily(async () => (await import("./skip-post")).SkipPost);
const WriteButton = lazily(async () => (await import("./post-call")).WriteButton);

export const postSlots = defineSlots({
  entries: [
    entryCard<Posts>({
      kind: "post",
      group: "talk",
      bare: true,
      Card: lazily(async () => (await import("./post-card")).PostCard),
    }),
  ],
  waits: [awaitedPosts],
  now: [
    {
      id: "awaited-post",
      when: (view, { character }) =>
        view.viewer.role === "player" &&
        view.find<AwaitedPosts>("awaited-post", character.id) !== undefined,
      Component: lazily(async () => (await import("./post-call")).PostCall),
    },
  ],
  tools: [
    {
      id: "await-posts",
      place: "more",
      label: "posts.await.title",
      Body: lazily(async () => (await import("./await-posts")).AwaitPosts),
    },
  ],
  Writer: lazily(async () => (await import("./post-dialog")).PostDialog),
});
