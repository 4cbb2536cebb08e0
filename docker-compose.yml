# PostgreSQL and Redis for a Ballast server that runs on this machine. See docs/operations.md.
name: ballast

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: ballast
      POSTGRES_PASSWORD: ${SERVICES_PASSWORD:?set SERVICES_PASSWORD to a password of your choice}
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ballast]
      interval: 2s
      retries: 30

  # It needs no volume: workers rebuild the queue from PostgreSQL.
  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, '', --maxmemory-policy, noeviction, --requirepass, '${SERVICES_PASSWORD}']
    environment:
      REDISCLI_AUTH: ${SERVICES_PASSWORD}
    ports:
      - 127.0.0.1:6379:6379
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
