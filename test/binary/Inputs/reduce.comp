#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { float a[]; };
layout(binding = 1) writeonly buffer Out { float b[]; };
shared float part[256];
void main() {
  uint t = gl_LocalInvocationID.x;
  part[t] = a[gl_GlobalInvocationID.x];
  barrier();
  for (uint s = 128; s > 0; s >>= 1) {
    if (t < s) part[t] += part[t + s];
    barrier();
  }
  if (t == 0) b[gl_WorkGroupID.x] = part[0];
}
