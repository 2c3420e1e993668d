/* Calls the function that --convert-spirv-to-cpu gave tiles.mlir in release 0.1.0. */
#include <stdint.h>
#include <stdio.h>

typedef struct {
  void *data;
  uint64_t size;
} Buffer;
int locate_launch(const Buffer *buffers, uint32_t x, uint32_t y, uint32_t z, uint32_t threads);

int main(void) {
  int32_t origin = 10, width = 4, positions[] = {3, 10, 13, 19}, tiles[4];
  Buffer buffers[] = {{&origin, 4}, {&width, 4}, {positions, 16}, {tiles, 16}};
  if (locate_launch(buffers, 1, 1, 1, 0) != 0) return 1;
  printf("[%d, %d, %d, %d]\n", tiles[0], tiles[1], tiles[2], tiles[3]);
  return 0;
}
