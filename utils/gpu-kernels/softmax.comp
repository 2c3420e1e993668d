#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { float source[8192][1024]; };
layout(binding = 1) writeonly buffer Out { float result[8192][1024]; };
shared float maxima[256], sums[256];

void main() {
  uint row = gl_WorkGroupID.x, first = gl_LocalInvocationID.x;
  float best = -3.4e38;
  for (uint i = first; i < 1024; i += 256) best = max(best, source[row][i]);
  best = subgroupMax(best);
  if (subgroupElect()) maxima[gl_SubgroupID] = best;
  barrier();
  for (uint i = 0; i < gl_NumSubgroups; i++) best = max(best, maxima[i]);

  float own = 0, sum = 0;
  for (uint i = first; i < 1024; i += 256) own += exp(source[row][i] - best);
  own = subgroupAdd(own);
  if (subgroupElect()) sums[gl_SubgroupID] = own;
  barrier();
  for (uint i = 0; i < gl_NumSubgroups; i++) sum += sums[i];

  for (uint i = first; i < 1024; i += 256) result[row][i] = exp(source[row][i] - best) / sum;
}
