FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm pack --pack-destination /tmp \
  && mkdir /release \
  && tar -xzf /tmp/shirma-*.tgz -C /release --strip-components 1 \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && mv node_modules /release/

FROM node:24-slim
COPY --from=build /release /app
RUN ln -s /app/bin/shirma.js /usr/local/bin/shirma && install -d -o node -g node /data
USER node
WORKDIR /data
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["shirma"]
