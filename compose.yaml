services:
  shirma:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "${PORT:-3000}:3000"
    environment:
      DATABASE_URL: postgres://shirma@postgres/shirma
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a long random string}
      # A container cannot see this computer's address on the network, which invites need.
      PUBLIC_URL: ${PUBLIC_URL:?set PUBLIC_URL to the address that players will open}
      TRUST_PROXY: ${TRUST_PROXY:-off}
      SIGNUP: ${SIGNUP:-invite}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: shirma
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a long random string}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=shirma"]
      interval: 3s
      retries: 20

volumes:
  data:
  postgres:
