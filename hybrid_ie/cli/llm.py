"""`hybrid-ie llm serve`: start vLLM as the LLM member needs it."""

import json
import os
import shlex
import shutil
import sysconfig
from argparse import Namespace

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note

# Left to itself a model can loop on white space between fields, and only the server can forbid that.
_STRUCTURED_OUTPUTS = {"backend": "guidance", "disable_any_whitespace": True}


def run(args: Namespace) -> None:
    command = [
        *("vllm", "serve", args.model, "--host", args.host, "--port", str(args.port)),
        *("--max-model-len", str(args.context), "--enable-prefix-caching", "--language-model-only"),
        *("--structured-outputs-config", json.dumps(_STRUCTURED_OUTPUTS)),
        *args.flags,
    ]
    if args.dry_run:
        print(shlex.join(command))
        return
    program = shutil.which("vllm") or shutil.which("vllm", path=sysconfig.get_path("scripts"))
    if program is None:
        raise HybridIEError("this needs vLLM, and a GPU. In the project's folder, run: pip install '.[vllm]'")
    note(f"Once it has started, use: --llm-url http://{args.host}:{args.port}")
    # Its workers' own ports stay on loopback too, and it reports no usage.
    defaults = {"VLLM_NO_USAGE_STATS": "1", "VLLM_HOST_IP": "127.0.0.1"}
    os.execve(program, command, defaults | dict(os.environ))
