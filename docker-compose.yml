# Entable on PostgreSQL. Set ENTABLE_TOKEN and POSTGRES_PASSWORD in the environment or in .env: see docs/deployment.md.
services:
  entable:
    build: .
    environment:
      ENTABLE_DB: jdbc:postgresql://postgres:5432/entable?user=entable
      # Not in the URL, where characters such as & and % would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password for the database}
      ENTABLE_TOKEN: ${ENTABLE_TOKEN:?Set ENTABLE_TOKEN to the token that clients must send}
      ENTABLE_READ_TOKEN: ${ENTABLE_READ_TOKEN:-}
      ENTABLE_GAME: ${ENTABLE_GAME:-}
      ENTABLE_COMMIT: ${ENTABLE_COMMIT:-tick}
    ports:
      # Tokens travel in the clear, so only this machine, or a proxy on it that adds TLS, may connect.
      - "127.0.0.1:7070:7070"
    depends_on:
      postgres:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Time to commit what the tables still lack.
    stop_grace_period: 60s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_DB: entable
      POSTGRES_USER: entable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first sets up the database answers only on its socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=entable", "--dbname=entable"]
      interval: 5s
      timeout: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
