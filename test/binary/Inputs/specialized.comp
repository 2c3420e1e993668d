#version 450
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int N = 6;
layout(constant_id = 2) const bool FAST = true;
const uint M = uint(N) * 2u + (FAST ? 1u : 0u);
shared float tile[gl_WorkGroupSize.x * 2];
layout(binding = 0) buffer Data { float v[]; }
data;
const vec2 weights[3] = vec2[](vec2(1, 2), vec2(3, 4), vec2(0));
float scale = 2.0;
void main() {
  float a[N];
  float b[M];
  for (int i = 0; i < N; i++) a[i] = b[i] = data.v[i] * weights[i % 3].x;
  tile[gl_LocalInvocationIndex] = a[N - 1] + b[M / 4];
  barrier();
  data.v[gl_GlobalInvocationID.x] = tile[0] * scale + float(data.v.length() + gl_WorkGroupSize.x);
}
