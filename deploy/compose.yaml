name: holdem-referee

x-replica: &replica
  build: ..
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Longer than HOLDEM_SHUTDOWN_TIMEOUT.
  stop_grace_period: 35s
  environment:
    HOLDEM_TRUSTED_PROXIES: "1"
    HOLDEM_WORKERS: ${HOLDEM_WORKERS:-}
    HOLDEM_TOKENS: ${HOLDEM_TOKENS:-}
    HOLDEM_CORS_ORIGINS: ${HOLDEM_CORS_ORIGINS:-}

services:
  referee-1: *replica
  referee-2: *replica

  nginx:
    image: nginxinc/nginx-unprivileged:stable-alpine
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports: ["127.0.0.1:8000:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    # nginx looks the replicas up once, so it restarts when Compose replaces one.
    depends_on:
      referee-1: {condition: service_healthy, restart: true}
      referee-2: {condition: service_healthy, restart: true}
