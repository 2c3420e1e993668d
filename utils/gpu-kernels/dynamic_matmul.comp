#version 450
layout(local_size_x = 32, local_size_y = 8) in;
layout(binding = 0) readonly buffer A { float a[]; };
layout(binding = 1) readonly buffer B { float b[]; };
layout(binding = 2) writeonly buffer C { float c[]; };
layout(binding = 3) readonly buffer Depth { uint depth; };
layout(binding = 5) readonly buffer Rows { uint rows; };
layout(binding = 6) readonly buffer Columns { uint columns; };

void main() {
  uvec2 at = gl_GlobalInvocationID.xy;
  uint width = columns, count = depth;
  if (at.y >= rows || at.x >= width) return;
  float total = 0;
  for (uint k = 0; k < count; k++) total = fma(a[at.y * count + k], b[k * width + at.x], total);
  c[at.y * width + at.x] = total;
}
