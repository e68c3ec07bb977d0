"""The parts that the routes share."""

from typing import Annotated

from fastapi import Depends, Request

from hybrid_ie.archive import Archive
from hybrid_ie.core.document import Document
from hybrid_ie.core.messages import reworded, say
from hybrid_ie.core.result import Result
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie.readers import Failure
from hybrid_ie_server.errors import Refusal
from hybrid_ie_server.inference import Inference
from hybrid_ie_server.lanes import Lanes
from hybrid_ie_server.limits import Limits
from hybrid_ie_server.llm_watch import LLMWatch
from hybrid_ie_server.monitoring import Metrics, internal_fault
from hybrid_ie_server.uploads import UploadReader


class Service:
    def __init__(self, extractor: Extractor, archive: Archive, limits: Limits) -> None:
        self.task = extractor.manifest.task.name
        archive.check_task(self.task)
        self.extractor = extractor
        self.archive = archive
        self.limits = limits
        self.lanes = Lanes(limits)
        self.metrics = Metrics(self.lanes)
        self.reader = UploadReader(limits)
        self.llm = LLMWatch(extractor.members)
        self._inference = Inference(extractor, self.lanes, self.llm, limits.extraction_seconds)

    async def extract(self, document: Document | Failure, domain: str | None = None) -> Result:
        """The result, or a `Refusal` that says why there is none."""
        status = "failed"
        try:
            if isinstance(document, Failure):
                raise Refusal(document.cause, document.warnings[0])
            if not document.text.strip():
                fault = say("no_text")
                raise Refusal("empty", reworded(fault, f"{document.id}: {fault}"))
            result = await self._inference.extract(document.model_copy(update={"domain": domain or document.domain}))
            status = result.status
            return result
        finally:
            self.metrics.documents.labels(status).inc()

    async def extract_or_fail(self, document: Document | Failure, domain: str | None = None) -> Result:
        """For one document among many: whatever goes wrong becomes a failed result."""
        try:
            return await self.extract(document, domain)
        except Exception as error:
            refusal = error if isinstance(error, Refusal) else internal_fault(error)
            failed = Result(id=document.id, text="", status="failed", warnings=[refusal.detail])
            return (document if isinstance(document, Failure) else failed).model_copy(update={"task": self.task})


async def _service(request: Request) -> Service:
    return request.app.state.service


Served = Annotated[Service, Depends(_service)]
