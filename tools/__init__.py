"""The cardtable command, with replay, the audit, the arena and the benchmark."""
