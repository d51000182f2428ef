# Two servers and PostgreSQL behind Caddy. See docs/host/public.md.
name: durak

x-server: &server
  build: .
  command:
    - serve
    - --host=0.0.0.0
    - --no-browser
    - --public-url=https://${DURAK_DOMAIN:?put the site's host name in .env}
    - --strangers
  environment:
    DURAK_DATABASE: postgresql://durak@database/durak
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a password for the database in .env}
    # Safe while the servers publish no port: the proxy drops a visitor's own X-Forwarded-For.
    FORWARDED_ALLOW_IPS: "*"
    DURAK_METRICS_TOKEN:
  depends_on:
    database:
      condition: service_healthy
  networks: [front, back]
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging: &logging
    driver: local # It rotates its files, and the default doesn't.

services:
  proxy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      DURAK_DOMAIN:
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    restart: unless-stopped
    logging: *logging

  # A server answers to its machine's name, and the proxy's health checks ask by that name.
  server-1:
    <<: *server
    hostname: server-1
  server-2:
    <<: *server
    hostname: server-2

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: durak
      POSTGRES_PASSWORD: *password # It is read only at the very first start.
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start runs a temporary server that has only a Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=durak]
      interval: 5s
      start_period: 60s
    networks: [back]
    restart: unless-stopped
    logging: *logging

networks:
  front:
  back:
    internal: true

volumes:
  certificates:
  database:
