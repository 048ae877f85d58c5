import { defineTopic } from "../topic";
import { attachPicture, deletePage, savePage } from "./editing";
import { attachments, pages } from "./page";
import { bookmarks, leaveWithPage, marks, openPage, playPage, readOut } from "./playing";

export const pagesTopic = defineTopic({
  commands: [savePage, deletePage, attachPicture, openPage, readOut, playPage],
  records: [pages, attachments, bookmarks, marks],
  listeners: [leaveWithPage],
});
