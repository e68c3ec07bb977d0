def assemble_events(passages, spans):
    return []
