DROP INDEX "members_account";--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "account_ids" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
UPDATE "members" SET "account_ids" = ARRAY["account_id"] WHERE "account_id" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "members" DROP COLUMN "account_id";--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "kept_session" text;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "ended_sessions" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
CREATE INDEX "members_accounts" ON "members" USING gin ("account_ids");