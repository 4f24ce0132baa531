# This image is untested: no Docker engine has built it. See docs/reference/installing.md.
ARG NODE_IMAGE=node:24-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /src
COPY . .
# Extract the package's files, then install its dependencies at the versions in the lock file.
RUN npm pack --loglevel=error \
  && mkdir /opt/classeur \
  && tar -xzf classeur-*.tgz -C /opt/classeur --strip-components=1 \
  && npm ci --omit=dev --omit=peer --ignore-scripts --loglevel=error \
  && mv node_modules /opt/classeur/

FROM ${NODE_IMAGE}
COPY --from=build /opt/classeur /opt/classeur
RUN ln -s /opt/classeur/bin/classeur.js /usr/local/bin/classeur \
  && install -d -o node -g node -m 700 /data
ENV PORT=3000 \
  CLASSEUR_HOST=0.0.0.0 \
  CLASSEUR_DATA_DIR=/data \
  CLASSEUR_LOG_FORMAT=json
# This is the base image's "node" user. A number lets an orchestrator check that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=120s --retries=3 \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
# Classeur runs without a shell or npm in front of it, so it receives the stop signal itself and can
# finish its requests.
STOPSIGNAL SIGTERM
ENTRYPOINT ["classeur"]
CMD ["start"]
