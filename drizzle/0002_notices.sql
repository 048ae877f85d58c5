CREATE TABLE "leases" (
	"name" text PRIMARY KEY NOT NULL,
	"holder" text NOT NULL,
	"until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notice_channels" (
	"id" text PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"kind" text NOT NULL,
	"address" text NOT NULL,
	"keys" json,
	"session_id" text,
	"label" text,
	"busy_until" timestamp with time zone DEFAULT now() NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"answered_at" timestamp with time zone,
	"linked_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notice_choices" (
	"account_id" text PRIMARY KEY NOT NULL,
	"locale" text,
	"muted_topics" text[] DEFAULT '{}' NOT NULL,
	"muted_campaigns" text[] DEFAULT '{}' NOT NULL,
	"quiet" json,
	"origin" text
);
--> statement-breakpoint
CREATE TABLE "notices" (
	"id" text PRIMARY KEY DEFAULT gen_random_uuid()::text NOT NULL,
	"channel_id" text NOT NULL,
	"campaign_id" text NOT NULL,
	"seat_id" text NOT NULL,
	"seq" integer NOT NULL,
	"cause" text NOT NULL,
	"subject_id" text NOT NULL,
	"due_at" timestamp with time zone DEFAULT now(),
	"held" boolean DEFAULT false NOT NULL,
	"message_id" text,
	"raised_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "presence" ADD COLUMN "looking" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "notice_channels" ADD CONSTRAINT "notice_channels_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_choices" ADD CONSTRAINT "notice_choices_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "notice_channels_account" ON "notice_channels" USING btree ("account_id");--> statement-breakpoint
CREATE UNIQUE INDEX "notice_channels_address" ON "notice_channels" USING btree ("address","account_id");--> statement-breakpoint
CREATE INDEX "notices_channel" ON "notices" USING btree ("channel_id","message_id");--> statement-breakpoint
CREATE INDEX "notices_due" ON "notices" USING btree ("due_at") WHERE "notices"."due_at" is not null;