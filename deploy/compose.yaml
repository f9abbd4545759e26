# STAGEHAND_FACADE_TOKEN=$(openssl rand -hex 24) docker compose -f deploy/compose.yaml up
x-service: &service
  build: { context: .., dockerfile: deploy/Dockerfile }
  environment:
    STAGEHAND_FACADE_TOKEN: ${STAGEHAND_FACADE_TOKEN:?Set a token of at least 16 characters}
    STAGEHAND_FACADE_WEBDRIVER_URL: http://grid:4444
    STAGEHAND_FACADE_MAX_BROWSERS: 4
  # Shared, so that a key which moves to the other service finds its login and its files.
  volumes: ["data:/data"]
  # Longer than a drain, which lasts up to a call's deadline and ten seconds more.
  stop_grace_period: 90s
  restart: unless-stopped
  depends_on: [grid]

services:
  service-1: *service
  service-2: *service
  nginx:
    image: nginx:stable
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    ports: ["127.0.0.1:8080:8080"]
    depends_on: [service-1, service-2]
  grid:
    image: selenium/standalone-chromium:latest
    shm_size: 2gb
    environment:
      SE_NODE_MAX_SESSIONS: 8
      SE_NODE_OVERRIDE_MAX_SESSIONS: "true"
      SE_NODE_GRID_URL: http://grid:4444

volumes:
  data:
