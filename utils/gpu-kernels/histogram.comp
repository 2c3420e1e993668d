#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { uint source[]; };
layout(binding = 1) buffer Bins { uint bins[65536]; };

void main() {
  uint id = gl_GlobalInvocationID.x;
  atomicAdd(bins[(id + source[id]) & 65535], 1);
}
