CREATE TABLE "downloads" (
	"campaign_id" text NOT NULL,
	"seat_id" text NOT NULL,
	"name" text NOT NULL,
	"extension" text NOT NULL,
	"content" "bytea" NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "downloads_campaign_id_seat_id_pk" PRIMARY KEY("campaign_id","seat_id")
);
--> statement-breakpoint
ALTER TABLE "downloads" ADD CONSTRAINT "downloads_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;