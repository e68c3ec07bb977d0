"""Ask the model about one passage, in as many parts as it takes."""

from dataclasses import dataclass, field

from pydantic import ValidationError

from hybrid_ie.core.errors import describe
from hybrid_ie.members.llm.answers import Answer
from hybrid_ie.members.llm.backend import Backend, Completion, Fault, Message, Request, TooLong, Usage
from hybrid_ie.members.llm.cache import Cache
from hybrid_ie.members.llm.form import AnyForm
from hybrid_ie.members.llm.likelihoods import quote_likelihoods, respelled
from hybrid_ie.members.llm.prompt import Prompt, corrected
from hybrid_ie.members.llm.settings import LLMSettings
from hybrid_ie.members.llm.splitting import halves
from hybrid_ie.text.passages import Passage

# A reply may be long because the passage is, or because the model loops. Splitting helps only the first.
_SPLITS_FOR_LONG_REPLIES = 3


@dataclass
class Inquiry:
    """All that came of one passage."""

    answers: list[Answer] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)


class _CutOff(Fault):
    pass


def open_backend(settings: LLMSettings) -> Backend:
    if settings.in_process and settings.model:
        from hybrid_ie.members.llm.in_process import InProcess

        return InProcess(settings.model)
    from hybrid_ie.members.llm.server import Server

    return Server(settings)


class Asker:
    def __init__(self, backend: Backend, prompt: Prompt, form: AnyForm, settings: LLMSettings) -> None:
        self._backend = backend
        self._prompt = prompt
        self._form = form
        self._max_tokens = settings.max_tokens
        self._cache = Cache(settings.cache) if settings.cache else None

    def ask(self, passage: Passage) -> Inquiry:
        inquiry = Inquiry()
        try:
            self._ask(passage, _SPLITS_FOR_LONG_REPLIES, inquiry)
        except TooLong as fault:
            inquiry.faults.append(f"the model's context is too small for the prompt, even in parts: {fault}")
        except Fault as fault:
            inquiry.faults.append(str(fault))
        return inquiry

    def _ask(self, passage: Passage, splits: int, inquiry: Inquiry) -> None:
        shots = self._prompt.demonstrations(passage)
        while True:
            try:
                inquiry.answers.append(self._answer(passage, self._prompt.messages(passage.text, shots), inquiry))
                return
            except TooLong:
                parts = halves(passage)
                # The larger of the two gives way: the passage, or the demonstrations, the least alike first.
                if shots and (not parts or sum(len(text) + len(reply) for text, reply in shots) > len(passage.text)):
                    shots = shots[1:]
                    continue
                if not parts:
                    raise
            except _CutOff as fault:
                parts, splits = halves(passage), splits - 1
                if not parts or splits < 0:
                    inquiry.faults.append(str(fault))
                    return
            for part in parts:
                self._ask(part, splits, inquiry)
            return

    def _answer(self, passage: Passage, messages: list[Message], inquiry: Inquiry) -> Answer:
        request = Request(messages=messages, reply_schema=self._form.schema, max_tokens=self._max_tokens)
        identity = self._backend.identity() if self._cache else ""
        completion = self._cache and self._cache.get(identity, request)
        if completion:
            inquiry.usage += completion.usage
        else:
            completion = self._valid_completion(request, inquiry)
            if self._cache:
                self._cache.put(identity, request, completion)
        events = self._form.reply.model_validate_json(completion.text).model_dump()[self._form.key]
        tokens = respelled(completion.logprobs, completion.text)
        return Answer(passage, events, quote_likelihoods(tokens, self._form.classes))

    def _valid_completion(self, request: Request, inquiry: Inquiry, *, may_correct: bool = True) -> Completion:
        completion = self._backend.complete(request)
        inquiry.usage += completion.usage
        try:
            self._form.reply.model_validate_json(completion.text)
        except ValidationError as error:
            if (
                completion.cut_off
                and 0 < completion.usage.completion_tokens < request.max_tokens
                and _crowded(completion)
            ):
                raise TooLong("the reply was cut off at the end of the context") from None
            if completion.cut_off:
                raise _CutOff("the reply was cut off. If it was not a loop, raise --llm-max-tokens") from None
            if not may_correct:
                raise Fault(f"the reply is not the JSON that was asked for: {describe(error)}") from None
            # Decoding is greedy, so only a changed prompt can change the reply.
            messages = corrected(request.messages, completion.text, describe(error))
            return self._valid_completion(request.model_copy(update={"messages": messages}), inquiry, may_correct=False)
        return completion


def _crowded(completion: Completion) -> bool:
    """Whether the prompt, and not a runaway reply, took up the context."""
    return completion.usage.prompt_tokens > completion.usage.completion_tokens
