#version 450
#extension GL_EXT_spirv_intrinsics : require
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer A { ivec4 a[1024][64]; };
layout(binding = 1) readonly buffer B { ivec4 b[1024][64]; };
layout(binding = 2) writeonly buffer C { ivec4 c[1024][256]; };

// OpSDot, which older compilers have no name for. Format 0 is four packed bytes.
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6018, 6019], id = 4450)
int dot_of_bytes(int p, int q, spirv_literal int format);

void main() {
  uvec2 at = gl_GlobalInvocationID.xy;
  ivec4 total[4] = {ivec4(0), ivec4(0), ivec4(0), ivec4(0)};
  for (uint k = 0; k < 64; k++)
    for (uint m = 0; m < 4; m++)
      for (uint n = 0; n < 4; n++) {
        ivec4 p = a[4 * at.y + m][k], q = b[4 * at.x + n][k];
        for (uint i = 0; i < 4; i++) total[m][n] += dot_of_bytes(p[i], q[i], 0);
      }
  for (uint m = 0; m < 4; m++) c[4 * at.y + m][at.x] = total[m];
}
