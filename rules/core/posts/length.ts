export interface PostWords {
  text: string;
  aside: string;
  note: string;
}

export const MOST_POST_ROLLS = 10;

/** The limit on a post is on its three parts together. */
export function postLength({ text, aside, note }: PostWords): number {
  return text.length + aside.length + note.length;
}
