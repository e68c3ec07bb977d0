"""Try a prompt, measure it on labelled data, and compare it with the last one."""
