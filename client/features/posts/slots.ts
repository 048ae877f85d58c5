import { defineSlots, entryCard, lazily } from "@/client/kit/slots/slots";
import type { AwaitedPosts } from "@/rules/core/posts/awaited";
import type { Posts } from "@/rules/core/posts/post";

export const postSlots = defineSlots({
  entries: [
    entryCard<Posts>({
      kind: "post",
      group: "talk",
      bare: true,
      Card: lazily(async () => {
        // Where people play by post, the editor is fetched while there is a connection.
        import("./post-dialog").catch(() => undefined);
        return (await import("./post-card")).PostCard;
      }),
    }),
  ],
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
