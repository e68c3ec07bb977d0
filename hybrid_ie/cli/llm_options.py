"""The --llm-* options, which several commands share."""

from argparse import ArgumentParser
from pathlib import Path


def add_llm_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(
        "the LLM member", "--llm-url, --llm-answers or --llm-in-process turns it on"
    ).add_argument
    add(
        "--llm-url",
        metavar="URL",
        help="a vLLM, llama.cpp or Ollama server; its key, if any, is read from VLLM_API_KEY",
    )
    add("--llm-model", metavar="NAME", help="default: the one that the server has")
    add("--llm-in-process", action="store_true", default=None, help="run --llm-model here, through outlines")
    add("--llm-answers", type=Path, metavar="FILE", help="replay these answers; given a model, add those it lacks")
    add("--llm-cache", type=Path, metavar="DIR", help="keep replies here, and never send the same request twice")
    add("--llm-prompt", type=Path, metavar="FILE", help="the instructions (default: the task's own)")
    add("--llm-shots", type=int, metavar="N", help="demonstrations in each prompt; 0 is zero-shot (default: 4)")
    add("--llm-demonstrations", type=Path, action="append", metavar="DATA", help="labelled data (default: invented)")
    add("--llm-concurrency", type=int, metavar="N", help="requests at once (default: 8, and 1 for Ollama)")
    add("--llm-timeout", type=float, metavar="SECONDS", help="how long to wait for a whole reply (default: 180)")
    add("--llm-max-tokens", type=int, metavar="N", help="the longest reply (default: 2048)")
