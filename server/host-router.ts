import { ownerProcedure, router } from "./trpc/base";

export const hostRouter = router({
  /** Null on PostgreSQL, whose disk is out of our sight. */
  disk: ownerProcedure.query(({ ctx }) => {
    const { disk } = ctx.services.database;
    return disk
      ? { state: disk.state, freeMegabytes: disk.freeMegabytes, folder: disk.folder }
      : null;
  }),
});
