# HYBRID_IE_API_KEY=... docker compose -f server/compose.yaml up
name: hybrid-ie

services:
  service:
    build:
      context: ..
      dockerfile: server/Dockerfile
    # It does not wait for the LLM, which takes minutes to load: until then its answers are degraded.
    command: ["--llm-url", "http://llm:8000"]
    environment:
      HYBRID_IE_API_KEY: ${HYBRID_IE_API_KEY:?set it to a long random secret}
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["archive:/data"]
    init: true
    stop_grace_period: 15m
    restart: unless-stopped

  # No port is published: only the service reaches it.
  llm:
    image: vllm/vllm-openai:v0.32.0
    command:
      - ${LLM_MODEL:-google/gemma-4-31B-it-qat-w4a16-ct}
      - --max-model-len=8192
      - --enable-prefix-caching
      - --language-model-only
      - --structured-outputs-config={"backend":"guidance","disable_any_whitespace":true}
    environment:
      HF_TOKEN:
      VLLM_NO_USAGE_STATS: "1"
    volumes: ["models:/root/.cache/huggingface"]
    shm_size: 8gb
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: all
              capabilities: [gpu]
    restart: unless-stopped

volumes:
  archive:
  models:
