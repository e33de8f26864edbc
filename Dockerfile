FROM python:3.11-slim AS build
WORKDIR /source
COPY requirements/server.txt .
RUN python -m venv /opt/cronista && /opt/cronista/bin/pip install --no-cache-dir -r server.txt
COPY pyproject.toml README.md LICENSE ./
COPY migrations migrations
COPY bot bot
RUN /opt/cronista/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home cronista && install -d -o cronista /data
COPY --from=build /opt/cronista /opt/cronista
ENV PATH=/opt/cronista/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    XDG_CACHE_HOME=/data/cache \
    CRONISTA_DATABASE__URL=sqlite:////data/cronista.db
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["cronista", "health"]
ENTRYPOINT ["cronista"]
CMD ["run"]
