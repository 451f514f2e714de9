# Two nodes behind Caddy, on one persistent Redis. See docs/cluster.md.
name: baize

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging:
    driver: local

x-node: &node
  <<: *confined
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  stop_grace_period: 30s
  # Every setting in .env reaches the nodes, but for those that the image and the proxy decide.
  env_file: [.env]
  environment:
    BAIZE_REDIS_URL: ${BAIZE_REDIS_URL:-redis://:${REDIS_PASSWORD:?set it in docker/.env}@redis:6379}
    BAIZE_PUBLIC_URL: ${BAIZE_PUBLIC_URL:-${BAIZE_DOMAIN:+https://}${BAIZE_DOMAIN:-http://localhost:8080}}
    BAIZE_TRUST_PROXY: ${BAIZE_TRUST_PROXY:-172.29.87.10}
    BAIZE_METRICS_TOKEN:
    BAIZE_HOST: 0.0.0.0
    BAIZE_PORT: '3000'
    BAIZE_DATA_DIR: /data
    BAIZE_DOMAIN: ''
  volumes:
    - players:/data
  depends_on:
    redis:
      condition: service_healthy

services:
  proxy:
    <<: *confined
    extends:
      file: ports.yaml
      service: http${BAIZE_DOMAIN:+s}
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: proxy
    # Caddy's program is marked with this capability, and won't start without it.
    cap_add: [NET_BIND_SERVICE]
    environment:
      BAIZE_DOMAIN:
      BAIZE_ACME_URL:
      XDG_CONFIG_HOME: /tmp
      XDG_DATA_HOME: /tmp
    ports:
      - ${BAIZE_LISTEN:-127.0.0.1:8080}:8080
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/certificates
    tmpfs: [/tmp]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8080/readyz']
      interval: 5s
      timeout: 3s
    depends_on:
      node-a:
        condition: service_healthy
      node-b:
        condition: service_healthy
    networks:
      room:
        ipv4_address: 172.29.87.10

  node-a:
    <<: *node
    networks:
      room:
        ipv4_address: 172.29.87.11

  node-b:
    <<: *node
    networks:
      room:
        ipv4_address: 172.29.87.12

  redis:
    <<: *confined
    image: redis:7.4-alpine
    user: redis
    entrypoint: [sh, /etc/start-redis.sh]
    command: [/etc/redis.conf, --requirepass, '${REDIS_PASSWORD:?set it in docker/.env}']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in docker/.env}
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - ./start-redis.sh:/etc/start-redis.sh:ro
      - redis:/data
    healthcheck:
      # redis-cli exits with 0 even when the reply is an error, as it is while the data loads.
      test: [CMD-SHELL, 'redis-cli ping | grep -q PONG']
      interval: 2s
      timeout: 3s
      start_period: 60s
    networks:
      room:
        ipv4_address: 172.29.87.20

# Addresses are fixed because the nodes trust the proxy by its own.
networks:
  room:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          gateway: 172.29.87.1
          ip_range: 172.29.87.128/25

volumes:
  certificates:
  players:
  redis:
