"""A transformers model in this process as the back end, constrained by outlines."""

import json
from threading import Lock
from typing import Any, cast

from hybrid_ie.core.errors import HybridIEError, needs_extra
from hybrid_ie.members.llm.backend import Completion, Fault, Message, Request, TooLong, Usage

with needs_extra("outlines"):
    import outlines
    import torch
    import transformers
    from outlines.types import JsonSchema


class InProcess:
    def __init__(self, name: str) -> None:
        self._name = name
        try:
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            model: Any = transformers.AutoModelForCausalLM.from_pretrained(
                name, use_safetensors=True, trust_remote_code=False
            )
        except (OSError, ValueError) as error:
            raise HybridIEError(f"cannot load the model {name!r}: {error}") from error
        if not self._tokenizer.chat_template:
            raise HybridIEError(f"the model {name!r} has no chat template. Choose an instruction-tuned one")
        self._model = model.to(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        self._context = getattr(model.config.get_text_config(), "max_position_embeddings", float("inf"))
        self._outlines = outlines.from_transformers(self._model, cast(Any, self._tokenizer))
        self._constraints: dict[str, Any] = {}
        # A constraint holds the state of one reply.
        self._lock = Lock()

    def identity(self) -> str:
        config = self._model.config
        return json.dumps([self._name, getattr(config, "_commit_hash", None), config.to_json_string()])

    def count_tokens(self, messages: list[Message]) -> int:
        return self._encode(messages)["input_ids"].shape[1]

    def complete(self, request: Request) -> Completion:
        with self._lock:
            inputs = self._encode(request.messages).to(self._model.device)
            length = inputs["input_ids"].shape[1]
            if length >= self._context:
                raise TooLong(f"the prompt has {length} tokens, and the model's context {self._context}")
            room = min(request.max_tokens, self._context - length)
            try:
                # Not through outlines' own call, which hides the token counts and whether the reply was cut off.
                reply = self._model.generate(
                    **inputs,
                    logits_processor=transformers.LogitsProcessorList([self._constraint(request.reply_schema)]),
                    max_new_tokens=room,
                    # The constraint ends a reply with this token, which a model's own settings may not list.
                    eos_token_id=self._tokenizer.eos_token_id,
                    do_sample=False,
                    num_beams=1,
                    repetition_penalty=1.0,
                )[0, length:]
            except RuntimeError as error:
                raise Fault(f"the model failed: {error}") from error
            return Completion(
                text=self._tokenizer.decode(reply, skip_special_tokens=True),
                cut_off=len(reply) == room,
                usage=Usage(requests=1, prompt_tokens=length, completion_tokens=len(reply)),
            )

    def _encode(self, messages: list[Message]) -> Any:
        return self._tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, enable_thinking=False, return_dict=True, return_tensors="pt"
        )

    def _constraint(self, schema: dict[str, Any]) -> Any:
        if (key := json.dumps(schema)) not in self._constraints:
            generator: Any = outlines.Generator(self._outlines, JsonSchema(key))
            self._constraints[key] = generator.logits_processor
        self._constraints[key].reset()
        return self._constraints[key]
