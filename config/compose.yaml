# From the project's folder, with your .env there: docker compose -f config/compose.yaml up --detach
name: railbird
services:
  bot:
    build:
      context: ..
      dockerfile: config/Containerfile
    env_file: ../.env
    volumes:
      - data:/data
    # The image backs off after a crash. This brings it back after a reboot.
    restart: unless-stopped
    stop_grace_period: 30s
volumes:
  data:
