"""Run the one loaded extractor off the event loop, taking turns, and stop when nobody waits for the answer."""

import asyncio
from copy import copy
from threading import Event

from hybrid_ie.core.document import Document
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Result
from hybrid_ie.members.workers import taking_turns
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie_server.errors import Refusal
from hybrid_ie_server.lanes import Lanes
from hybrid_ie_server.llm_watch import LLMWatch


class Inference:
    def __init__(self, extractor: Extractor, lanes: Lanes, llm: LLMWatch, seconds: float) -> None:
        self._extractor = extractor
        self._lanes = lanes
        self._llm = llm
        self._seconds = seconds

    async def extract(self, document: Document) -> Result:
        dropped, extractor = Event(), copy(self._extractor)
        extractor.members = [await self._llm.usable(member) for member in extractor.members]
        work = self._lanes.of(len(document.text)).workers.submit(taking_turns(dropped)(extractor.extract), document)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(work), self._seconds)
        except TimeoutError:
            raise Refusal("timeout", say("slow_extraction", seconds=f"{self._seconds:g}")) from None
        finally:
            dropped.set()
