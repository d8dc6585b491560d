"""One online table, as a state machine: no I/O, clock or chance of its own."""
