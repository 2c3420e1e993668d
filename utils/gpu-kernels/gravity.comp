#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Bodies { vec4 bodies[65536]; };
layout(binding = 1) writeonly buffer Out { float result[65536]; };

void main() {
  vec3 own = bodies[gl_GlobalInvocationID.x].xyz;
  float total = 0;
  for (uint k = 0; k < 4096; k++) {
    vec4 other = bodies[k];
    vec3 d = other.xyz - own;
    total += other.w * inversesqrt(fma(d.z, d.z, fma(d.y, d.y, fma(d.x, d.x, 0.01))));
  }
  result[gl_GlobalInvocationID.x] = total;
}
