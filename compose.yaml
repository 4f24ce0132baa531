# Classeur with PostgreSQL. This file is untested: no Docker engine has run it. See
# docs/reference/installing.md.
name: classeur

x-password: &password ${POSTGRES_PASSWORD:?put a long random one in .env}

services:
  site:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    depends_on:
      database:
        condition: service_healthy
    # The port is open only to this machine, for a reverse proxy. CLASSEUR_PROXIES defaults to 1
    # below to count that proxy.
    ports: ["127.0.0.1:${PORT:-3000}:3000"]
    # Put any other Classeur setting in .env.
    env_file:
      - path: .env
        required: false
    environment:
      PORT: "3000"
      CLASSEUR_HOST: 0.0.0.0
      CLASSEUR_DATA_DIR: /data
      CLASSEUR_URL: ${CLASSEUR_URL:-http://127.0.0.1:${PORT:-3000}}
      CLASSEUR_PROXIES: ${CLASSEUR_PROXIES:-1}
      CLASSEUR_DATABASE_WAIT: ${CLASSEUR_DATABASE_WAIT:-60}
      DATABASE_URL: postgres://classeur@database:5432/classeur
      # The password is kept out of DATABASE_URL, where some characters would need escaping.
      PGPASSWORD: *password
    volumes: ["site:/data"]

  database:
    # A new major version of PostgreSQL cannot open this version's volume. To upgrade, move the data
    # with `classeur backup` and `classeur restore`.
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: classeur
      POSTGRES_DB: classeur
      POSTGRES_PASSWORD: *password
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Check over TCP. At the first start, a temporary server creates the database. It listens only
      # on a Unix socket, and must not count as ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=classeur, --dbname=classeur]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  site:
  database:
