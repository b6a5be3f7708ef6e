# See docs/deploying.md.
ARG PYTHON=3.11

# The full image has the compilers that some extras need.
FROM python:${PYTHON}-bookworm AS build
ARG EXTRAS=""
WORKDIR /source
COPY . .
RUN python -m venv /opt/uptake \
    && /opt/uptake/bin/pip install --no-cache-dir --constraint constraints.txt ".${EXTRAS:+[$EXTRAS]}"

ARG MODELS="en"
ENV UPTAKE_MODELS=/opt/models
RUN mkdir /opt/models && /opt/uptake/bin/uptake models fetch $MODELS

FROM python:${PYTHON}-slim-bookworm
# llama.cpp, which runs the embedded reasoner, needs OpenMP.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgomp1 \
    && rm -r /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /nonexistent uptake \
    && install --directory --owner uptake --group uptake /data
COPY --from=build /opt/models /opt/models
COPY --from=build /opt/uptake /opt/uptake
ENV PATH=/opt/uptake/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    HF_HUB_OFFLINE=1 \
    UPTAKE_MODELS=/opt/models \
    UPTAKE_CACHE=/data/cache \
    UPTAKE_VOICES=/data/voices
USER 10001
# Calls and the journal go to out/calls, under here.
WORKDIR /data
VOLUME /data
EXPOSE 8000
# Not /ready, which fails while the server is merely full or draining.
HEALTHCHECK --interval=15s --timeout=5s --start-period=120s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
# With no shell before it, SIGTERM reaches the server, which then drains its calls.
ENTRYPOINT ["uptake"]
CMD ["serve", "--host", "0.0.0.0", "--demo"]
