#version 450
layout(local_size_x = 32, local_size_y = 8) in;
layout(binding = 0) readonly buffer In { float source[2048][2048]; };
layout(binding = 1) readonly buffer Weights { float weights[5][5]; };
layout(binding = 2) writeonly buffer Out { float result[2048][2048]; };

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  float total = 0;
  for (int i = 0; i < 5; i++)
    for (int j = 0; j < 5; j++)
      total += source[clamp(at.y + i - 2, 0, 2047)][clamp(at.x + j - 2, 0, 2047)] * weights[i][j];
  result[at.y][at.x] = total;
}
