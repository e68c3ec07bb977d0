"""Keep an archive in step with folders of files."""
