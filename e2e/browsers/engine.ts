export interface Spot {
  x: number;
  y: number;
}

/** The little that a test needs of a browser that Playwright cannot drive in full. */
export interface Engine {
  goto(url: string): Promise<unknown>;
  /** Runs the body of a function in the page, and gives what it returns. */
  run<Result>(body: string): Promise<Result>;
  /** A real press and release, with a drag if they are apart. */
  press(from: Spot, to?: Spot): Promise<void>;
  type(text: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export const PHONE = { width: 360, height: 640 };
