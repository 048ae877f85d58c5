import { characterLeaving } from "../characters/create";
import { on } from "../events";
import { characterDeparting, sceneAbandoned } from "../scenes/events";
import { defineTopic } from "../topic";
import { abandonPosts, awaitedPosts, awaitPost, leaveWithPosts, skipPost } from "./awaited";
import { posts } from "./post";
import { markRead, readMarks } from "./read-marks";
import { editPost, writePost } from "./writing";

export const postsTopic = defineTopic({
  commands: [writePost, editPost, awaitPost, skipPost, markRead],
  records: [awaitedPosts, readMarks],
  entries: [posts],
  listeners: [
    on(characterLeaving, (tx, { characterId }) => tx.remove(awaitedPosts, characterId)),
    on(characterDeparting, (tx, { company }) => leaveWithPosts(tx, company)),
    on(sceneAbandoned, (tx, { toId }) => abandonPosts(tx, toId)),
  ],
});
