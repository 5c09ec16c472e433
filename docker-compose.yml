# The whole of Hedgerun on one host: `docker compose up -d --wait`. See docs/operations.md.
name: hedgerun

x-every-container: &every-container
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # which rotates its files

x-checked: &checked
  interval: 5s
  timeout: 5s
  retries: 3
  start_period: 60s

x-service: &service
  <<: *every-container
  build:
    context: .
    dockerfile: deploy/Dockerfile
  init: true
  read_only: true
  tmpfs: [/tmp]
  env_file:
    - path: .env # any other HEDGERUN_… setting
      required: false
  environment:
    HEDGERUN_REDIS_URL: ${HEDGERUN_REDIS_URL:-redis://redis:6379}
    HEDGERUN_DATABASE_URL: &database ${HEDGERUN_DATABASE_URL:-postgresql://hedgerun@postgres:5432/hedgerun}
    # Docker's networks. No service is published, so only the gateway calls from them.
    HEDGERUN_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  networks: [default, store]
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy
      required: false # only the very first start needs it
  stop_grace_period: 20s
  healthcheck:
    <<: *checked
    test:
      - CMD
      - python
      - -c
      - from urllib.request import urlopen; urlopen("http://127.0.0.1:8080/readyz")

services:
  gateway:
    <<: *every-container
    image: caddy:2.11.2-alpine
    command: [caddy, run, --config, /etc/caddy/Caddyfile]
    cap_add: [NET_BIND_SERVICE]
    environment:
      GATEWAY_SITE: ${GATEWAY_SITE:-http://}
      XDG_DATA_HOME: /data
    ports:
      - ${GATEWAY_HTTP_PORT:-8080}:80
      - ${GATEWAY_HTTPS_PORT:-8443}:443
    volumes:
      - ./deploy/gateway:/etc/caddy:ro
      - certificates:/data
    depends_on: [game, matchmaker]
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9180/metrics"]

  game:
    <<: *service
    scale: ${GAME_REPLICAS:-1}
    command: [hedgerun, serve, game, --host, 0.0.0.0, --port, "8080"]

  matchmaker:
    <<: *service
    scale: ${MATCHMAKER_REPLICAS:-1}
    command: [hedgerun, serve, matchmaker, --host, 0.0.0.0, --port, "8080"]

  bots:
    <<: *service
    scale: ${BOTS_REPLICAS:-1}
    command: [hedgerun, serve, bots, --host, 0.0.0.0, --port, "8080"]

  archive:
    <<: *service
    command: [hedgerun, serve, archive, --host, 0.0.0.0, --port, "8080"]

  redis:
    <<: *every-container
    image: redis:7.4.7-alpine
    user: redis
    command: [sh, /etc/redis/start.sh, /etc/redis/redis.conf]
    volumes:
      - ./deploy/redis:/etc/redis:ro
      - games:/data
    networks: [store]
    stop_grace_period: 60s
    healthcheck:
      <<: *checked
      # Unlike PING, DBSIZE fails while the data is still loading.
      test: [CMD, redis-cli, -e, -u, "redis://127.0.0.1:6379", dbsize]

  postgres:
    <<: *every-container
    image: postgres:17.7-alpine # another major version cannot read the volume
    user: postgres
    command: [postgres]
    environment:
      POSTGRES_USER: hedgerun # and so the database's name too
      POSTGRES_HOST_AUTH_METHOD: trust
      HEDGERUN_DATABASE_URL: *database # so that the scripts never take an unused one for the archive
    volumes:
      - ./deploy/postgres:/etc/postgres:ro
      - archive:/var/lib/postgresql/data
    networks: [store]
    stop_grace_period: 60s
    healthcheck:
      <<: *checked
      # Over TCP, which is closed while the image sets up a new volume.
      test: [CMD, pg_isready, -d, "postgresql://hedgerun@127.0.0.1:5432/postgres"]

  prometheus:
    <<: *every-container
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=30d
      - --web.listen-address=0.0.0.0:9090
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - metrics:/prometheus
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]

  grafana:
    <<: *every-container
    image: grafana/grafana:12.3.1
    environment:
      # There is no account, and so no password: whoever is on this host may look.
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/overview.json
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
    depends_on: [prometheus]
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]

networks:
  store:
    internal: true # Redis and PostgreSQL have no password: only the services can reach them

volumes:
  games:
  archive:
  certificates:
  metrics:
