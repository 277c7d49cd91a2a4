FROM node:22-slim AS build
WORKDIR /source
COPY . .
# Packing installs what the build needs, and builds.
RUN npm pack --pack-destination /tmp \
 && npm install --global --prefix /opt/force-up /tmp/force-up-*.tgz

FROM node:22-slim
COPY --from=build /opt/force-up /opt/force-up
ENV PATH=/opt/force-up/bin:$PATH HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# Tells the launcher, under any runtime, that its network addresses are private.
ENV container=oci
RUN mkdir /data && chown node:node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["force-up"]
