#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer A { vec4 a[2048][512]; };
layout(binding = 1) readonly buffer B { vec4 b[2048][512]; };
layout(binding = 2) writeonly buffer C { vec4 c[2048][512]; };

void main() {
  uvec2 at = gl_GlobalInvocationID.xy;
  vec4 total[4] = {vec4(0), vec4(0), vec4(0), vec4(0)};
  for (uint k = 0; k < 512; k++)
    for (uint m = 0; m < 4; m++)
      for (uint i = 0; i < 4; i++) total[m] += a[4 * at.y + m][k][i] * b[4 * k + i][at.x];
  for (uint m = 0; m < 4; m++) c[4 * at.y + m][at.x] = total[m];
}
