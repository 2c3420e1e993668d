#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer A { float a[1024][1024]; };
layout(binding = 1) readonly buffer B { float b[1024][1024]; };
layout(binding = 2) writeonly buffer C { float c[1024][1024]; };
shared float left[16][16], right[16][16];

void main() {
  uvec2 here = gl_LocalInvocationID.xy, at = gl_GlobalInvocationID.xy;
  float total = 0;
  for (uint start = 0; start < 1024; start += 16) {
    left[here.y][here.x] = a[at.y][start + here.x];
    right[here.y][here.x] = b[start + here.y][at.x];
    barrier();
    for (uint k = 0; k < 16; k++) total = fma(left[here.y][k], right[k][here.x], total);
    barrier();
  }
  c[at.y][at.x] = total;
}
