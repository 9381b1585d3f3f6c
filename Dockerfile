# Any Debian with Python 3.11 or later, and its venv module, will do as the base.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN python3 -m venv /opt/sentencegame \
 && /opt/sentencegame/bin/pip install --no-cache-dir --constraint requirements.txt ".[postgres]" \
 && chmod -R a+rX /opt/sentencegame

FROM ${BASE}
COPY --from=build /opt/sentencegame /opt/sentencegame
# The number is fixed, so that a new image owns the files that the last one wrote.
RUN useradd --uid 10001 --home-dir /data --no-create-home sentencegame \
 && install -d -m 700 -o sentencegame -g sentencegame /data
ENV PATH=/opt/sentencegame/bin:/usr/local/bin:/usr/bin:/bin SENTENCEGAME_DATA_DIR=/data
USER sentencegame
WORKDIR /data
VOLUME /data
EXPOSE 8000

# The start may take minutes, if a large database must be backed up and upgraded.
HEALTHCHECK --interval=15s --timeout=10s --start-period=10m CMD ["python3", "-c", \
  "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["sentencegame", "serve", "--host", "0.0.0.0"]
