# From the repository's root: docker build -f docker/Dockerfile -t baize .

# The compose file's proxy, with a folder for its certificates that it can write without root.
FROM caddy:2-alpine AS proxy
RUN mkdir -m 700 /certificates && chown 1000:1000 /certificates
USER 1000:1000

FROM node:24-alpine AS build
WORKDIR /src
COPY . .
RUN npm run build
# The page's libraries are in its bundle, so only the root package's dependencies stay.
RUN npm ci --omit=dev --workspaces=false --ignore-scripts

FROM node:24-alpine
ENV NODE_ENV=production BAIZE_HOST=0.0.0.0 BAIZE_PORT=3000 BAIZE_DATA_DIR=/data
WORKDIR /app
COPY --from=build /src/package.json ./
COPY --from=build /src/node_modules node_modules
COPY --from=build /src/dist dist
RUN ln -s /app/dist/cli/dist/main.js /usr/local/bin/baize && mkdir -m 700 /data && chown node:node /data
# The base image's "node" user, by number so that an orchestrator can tell it isn't root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=3s --start-period=30s \
  CMD wget -q -O /dev/null "http://127.0.0.1:$BAIZE_PORT/readyz"
# The image holds no Redis: set BAIZE_REDIS_URL.
ENTRYPOINT ["baize"]
CMD ["serve"]
