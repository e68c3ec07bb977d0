"""Fine-tune a Hugging Face encoder, and export it to int8 ONNX."""
