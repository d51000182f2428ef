FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/durak && /opt/durak/bin/pip install --no-cache-dir ".[postgres]"

FROM python:3.13-slim AS site
RUN apt-get update && apt-get install -y --no-install-recommends nodejs npm
WORKDIR /source
COPY . .
RUN python scripts/site /opt/site

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home durak && install -d -o durak /data
COPY --from=build /opt/durak /opt/durak
COPY --from=site /opt/site /opt/site
# Without DURAK_DATABASE, games are kept under /data.
ENV PATH=/opt/durak/bin:$PATH XDG_DATA_HOME=/data DURAK_SITE_FOLDER=/opt/site
USER 10001
# Saves each new container from compiling the engine, unless it runs on another kind of processor.
RUN python -c "import durak.bots; durak.bots.warm_up()"
EXPOSE 8036
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8036); c.request('GET', '/api/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["durak"]
CMD ["serve", "--host=0.0.0.0", "--no-browser"]
