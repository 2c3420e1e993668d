#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { vec2 source[]; };
layout(binding = 1) readonly buffer Rates { float rates[128]; };
layout(binding = 2) writeonly buffer Out { vec2 result[]; };

void main() {
  uint id = gl_GlobalInvocationID.x;
  float angle = float(id / 128 % 128) * rates[id % 128];
  float s = sin(angle), c = cos(angle);
  vec2 pair = source[id];
  result[id] = vec2(pair.x * c - pair.y * s, pair.x * s + pair.y * c);
}
