/* Calls the kernel of saxpy.mlir on the CPU. */
#include <stdint.h>
#include <stdio.h>

typedef struct {
  void *data;
  uint64_t size;
} Buffer;
int saxpy_launch(const Buffer *buffers, uint32_t x, uint32_t y, uint32_t z, uint32_t threads);

int main(void) {
  float a = 2, x[1024], y[1024];
  for (int i = 0; i < 1024; i++) x[i] = y[i] = (float)i;
  Buffer buffers[] = {{&a, sizeof a}, {x, sizeof x}, {y, sizeof y}};
  if (saxpy_launch(buffers, 1, 1, 1, 0) != 0) return 1;
  printf("%g %g\n", y[1], y[1023]);
  return 0;
}
