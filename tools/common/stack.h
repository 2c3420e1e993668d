#pragma once

/* Makes room on the main thread's stack for the deepest input that the parser accepts. Call it
 * under a memory guard. */
void prepare_stack(void);
