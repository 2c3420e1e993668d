#version 450
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int half_count = 1;
layout(constant_id = 2) const bool reverses = false;
layout(constant_id = 3) const float scale = 1;
shared float staged[gl_WorkGroupSize.x];
layout(binding = 0) buffer Both { float data[]; };
void main() {
  uint i = gl_LocalInvocationIndex;
  float own[2 * half_count];
  for (int k = 0; k < own.length(); k++) own[k] = k;
  staged[i] = data[i] * scale + own[own.length() - 1];
  barrier();
  data[i] = staged[reverses ? staged.length() - 1 - i : i];
}
