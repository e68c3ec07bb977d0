# From the repository's root: docker build -f server/Dockerfile -t hybrid-ie .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY hybrid_ie hybrid_ie
COPY eval/hybrid_ie_eval eval/hybrid_ie_eval
COPY prompts prompts
COPY schemas schemas
COPY server/hybrid_ie_server server/hybrid_ie_server
RUN python -m venv /opt/hybrid-ie && /opt/hybrid-ie/bin/pip install --no-cache-dir ".[ocr,server]"

FROM python:3.11-slim
COPY --from=build /opt/hybrid-ie /opt/hybrid-ie
RUN useradd --create-home --uid 1000 hybrid && install -d -o hybrid /data
USER hybrid
ENV PATH=/opt/hybrid-ie/bin:$PATH
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8080/health')"]
# It refuses to start without HYBRID_IE_API_KEY.
ENTRYPOINT ["hybrid-ie", "serve", "--host", "0.0.0.0", "--port", "8080", "--db", "/data/archive.db"]
