# The site behind Caddy, which gets and renews its certificate. The settings are in .env.

name: sentencegame # The volumes are named after this, so they are found from any folder.

services:
  app:
    build: .
    pull_policy: build # So that `up` never starts an image that is older than this folder.
    env_file: .env
    environment:
      SENTENCEGAME_HOST_NAME: ${SENTENCEGAME_HOST_NAME:?copy .env.example to .env, and write the site's host name in it}
      SENTENCEGAME_TRUST_PROXY: "1" # No port of it is published, so only Caddy can reach it.
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    restart: unless-stopped
    stop_grace_period: 10s # It finishes the requests that it has.
    logging: &logging
      driver: json-file
      options: { max-size: 10m }

  caddy:
    image: caddy:2
    depends_on:
      app: { condition: service_healthy } # So `up` returns once the site is ready.
    environment:
      SENTENCEGAME_HOST_NAME: ${SENTENCEGAME_HOST_NAME}
      UPSTREAM: app:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./docs/deploy/caddy:/etc/caddy:ro
      - certificates:/data
    restart: unless-stopped
    logging: *logging

volumes:
  data:
  certificates:
