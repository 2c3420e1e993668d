#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { float source[16][226][226]; };
layout(binding = 1) readonly buffer Filter { float weights[32][144]; };
layout(binding = 2) writeonly buffer Out { float result[]; };

void main() {
  uint id = gl_GlobalInvocationID.x;
  uint feature = id / 50176, y = id / 224 % 224, x = id % 224;
  float total = 0;
  for (uint k = 0; k < 144; k++)
    total = fma(source[k / 9][y + k / 3 % 3][x + k % 3], weights[feature][k], total);
  result[id] = total;
}
