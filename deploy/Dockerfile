# From the repository's root: docker build -f deploy/Dockerfile -t stagehand-facade .
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN scripts/prepare && npm pack --ignore-scripts

FROM node:24-bookworm-slim
# tini reaps the processes that Chromium leaves, and passes SIGTERM on.
RUN apt-get update \
  && apt-get install -y --no-install-recommends chromium chromium-sandbox fonts-liberation tini \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/stagehand-facade-*.tgz /tmp/
RUN npm install --global --ignore-scripts /tmp/stagehand-facade-*.tgz \
  && rm /tmp/stagehand-facade-*.tgz \
  && install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV LANG=C.UTF-8 STAGEHAND_FACADE_STORAGE_STATE=/data/logins/{key}.json
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8787/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "stagehand-facade", "--http", "--host=0.0.0.0"]
