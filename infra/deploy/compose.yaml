# A public site on one machine. Copy compose.env to .env, fill it in, then: docker compose up -d

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-game: &game
  <<: *service
  image: chasse-aux-mots
  pull_policy: never
  env_file: .env
  environment:
    CHASSE_DATABASE_URL: postgresql://chasse:${POSTGRES_PASSWORD:?set it in .env}@postgres/chasse
    CHASSE_REDIS_URL: redis://redis:6379/0
    CHASSE_TRUSTED_PROXIES: 172.29.16.10
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  nginx:
    <<: *service
    image: nginx:1.28
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/${FRONT:-plain}.conf:/etc/nginx/chasse/front.conf:ro
      - ./nginx/webs.compose.conf:/etc/nginx/chasse/webs.conf:ro
      - /etc/chasse/tls:/etc/chasse/tls:ro
      - /var/www/acme:/var/www/acme:ro
    networks:
      default:
        ipv4_address: 172.29.16.10

  web1:
    <<: *game
    command: [chasse, web]
    networks:
      default:
        ipv4_address: 172.29.16.11

  web2:
    <<: *game
    command: [chasse, web]
    networks:
      default:
        ipv4_address: 172.29.16.12

  worker:
    <<: *game
    command: [chasse, worker]
    healthcheck:
      disable: true

  migrate:
    <<: *game
    build:
      context: ../..
      dockerfile: infra/deploy/Dockerfile
    command: [chasse, migrate]
    # For the backup that comes before a migration.
    volumes: ["migrate:/var/lib/chasse"]
    restart: "no"
    healthcheck:
      disable: true
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: chasse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which stays closed until the database's first set-up is over.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=chasse]
      interval: 2s
      retries: 30

  redis:
    <<: *service
    image: redis:7.4
    # Nothing is saved: the game can lose its wake-ups and counters.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

networks:
  default:
    ipam:
      config:
        # Fixed addresses outlive a container: nginx needs no reload, and is the one proxy believed.
        - subnet: 172.29.16.0/24
          ip_range: 172.29.16.128/25
          gateway: 172.29.16.1

volumes:
  migrate:
  postgres:
