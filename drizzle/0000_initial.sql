CREATE TABLE "campaigns" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"ruleset" text NOT NULL,
	"seq" integer DEFAULT 0 NOT NULL,
	"view_token" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"played_at" timestamp with time zone DEFAULT now() NOT NULL,
	"archived_at" timestamp with time zone,
	CONSTRAINT "campaigns_view_token_unique" UNIQUE("view_token")
);
--> statement-breakpoint
CREATE TABLE "commits" (
	"campaign_id" text NOT NULL,
	"seq" integer NOT NULL,
	"seat_id" text,
	"key" text,
	"input_hash" text,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	"body" json,
	CONSTRAINT "commits_campaign_id_seq_pk" PRIMARY KEY("campaign_id","seq")
);
--> statement-breakpoint
CREATE TABLE "entries" (
	"campaign_id" text NOT NULL,
	"id" text NOT NULL,
	"seq" integer NOT NULL,
	"ordinal" integer NOT NULL,
	"kind" text NOT NULL,
	"seat_id" text,
	"audience" text[],
	"pinned" boolean NOT NULL,
	"search" text NOT NULL,
	"body" json NOT NULL,
	CONSTRAINT "entries_campaign_id_id_pk" PRIMARY KEY("campaign_id","id")
);
--> statement-breakpoint
CREATE TABLE "members" (
	"campaign_id" text NOT NULL,
	"seat_id" text NOT NULL,
	"account_id" text,
	"role" text NOT NULL,
	"status" text NOT NULL,
	CONSTRAINT "members_campaign_id_seat_id_pk" PRIMARY KEY("campaign_id","seat_id")
);
--> statement-breakpoint
CREATE TABLE "presence" (
	"campaign_id" text NOT NULL,
	"seat_id" text NOT NULL,
	"process_id" text NOT NULL,
	"online" boolean NOT NULL,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "presence_campaign_id_seat_id_process_id_pk" PRIMARY KEY("campaign_id","seat_id","process_id")
);
--> statement-breakpoint
CREATE TABLE "records" (
	"campaign_id" text NOT NULL,
	"kind" text NOT NULL,
	"id" text NOT NULL,
	"version" integer NOT NULL,
	"rev" integer NOT NULL,
	"data" json NOT NULL,
	CONSTRAINT "records_campaign_id_kind_id_pk" PRIMARY KEY("campaign_id","kind","id")
);
--> statement-breakpoint
CREATE TABLE "images" (
	"campaign_id" text NOT NULL,
	"id" text NOT NULL,
	"seat_id" text,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"full" "bytea" NOT NULL,
	"thumb" "bytea" NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "images_campaign_id_id_pk" PRIMARY KEY("campaign_id","id")
);
--> statement-breakpoint
CREATE TABLE "invites" (
	"id" text PRIMARY KEY NOT NULL,
	"token" text NOT NULL,
	"campaign_id" text NOT NULL,
	"role" text NOT NULL,
	"seat_id" text,
	"issued_by" text NOT NULL,
	"needs_approval" boolean NOT NULL,
	"single_use" boolean NOT NULL,
	"used_by" text,
	"expires_at" timestamp with time zone,
	"revoked_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "invites_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"rank" text NOT NULL,
	"login" text,
	"password_hash" text,
	"session_version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "accounts_login_unique" UNIQUE("login")
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sign_in_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"issued_by" text,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "commits" ADD CONSTRAINT "commits_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presence" ADD CONSTRAINT "presence_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "images" ADD CONSTRAINT "images_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invites" ADD CONSTRAINT "invites_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_in_tokens" ADD CONSTRAINT "sign_in_tokens_issued_by_accounts_id_fk" FOREIGN KEY ("issued_by") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "commits_key" ON "commits" USING btree ("campaign_id","seat_id","key");--> statement-breakpoint
CREATE INDEX "entries_order" ON "entries" USING btree ("campaign_id","seq","ordinal");--> statement-breakpoint
CREATE INDEX "entries_pinned" ON "entries" USING btree ("campaign_id","seq") WHERE "entries"."pinned";--> statement-breakpoint
CREATE INDEX "members_account" ON "members" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "invites_campaign" ON "invites" USING btree ("campaign_id");--> statement-breakpoint
CREATE UNIQUE INDEX "accounts_one_owner" ON "accounts" USING btree ("rank") WHERE "accounts"."rank" = 'owner';--> statement-breakpoint
CREATE INDEX "sign_in_tokens_issued_by" ON "sign_in_tokens" USING btree ("issued_by");