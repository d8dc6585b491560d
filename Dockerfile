# The lobby, for Docker or Podman: see docs/hosting/online.md.

# Only building needs Node. Debian 13's is version 20.
FROM python:3.13-slim-trixie AS build
RUN apt-get update && apt-get install --yes --no-install-recommends nodejs npm
COPY . /source
RUN python -m venv /opt/doublesix && /opt/doublesix/bin/pip install --no-cache-dir /source

FROM python:3.13-slim-trixie
COPY --from=build /opt/doublesix /opt/doublesix
RUN useradd --system lobby && install --directory --owner lobby /data
USER lobby
VOLUME /data
EXPOSE 8067
ENTRYPOINT ["/opt/doublesix/bin/doublesix", "lobby", "--database", "/data/lobby.sqlite3"]
CMD ["--host", "0.0.0.0"]
