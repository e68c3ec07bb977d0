"""The encoder member: a fine-tuned transformer with a CRF, run by ONNX Runtime."""

from hybrid_ie.members.encoder.member import EncoderMember

__all__ = ["EncoderMember"]
