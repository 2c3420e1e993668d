#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_EXT_nonuniform_qualifier : enable
#extension GL_EXT_control_flow_attributes : enable
#extension GL_EXT_null_initializer : enable
#extension GL_EXT_shader_atomic_float : enable
layout(local_size_x = 32) in;
layout(binding = 0) coherent buffer Data {
  uint flag;
  float f;
  uint v[];
}
data[];
layout(binding = 1) uniform sampler2D tex[];
shared uint zeroed[4] = {};
void main() {
  uint i = gl_LocalInvocationIndex;
  while (atomicLoad(data[0].flag, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire) ==
         0) {
  }
  [[unroll]] for (int k = 0; k < 4; k++) data[nonuniformEXT(i)].v[k] += zeroed[k];
  [[dependency_length(2)]] for (int k = 0; k < i; k++) data[1].v[k + 2] = data[1].v[k];
  [[flatten]] if (i == 0)
      atomicStore(data[0].flag, 2u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
  atomicAdd(data[0].f, textureLod(tex[nonuniformEXT(i)], vec2(0), 0).x);
}
