#version 460
#extension GL_EXT_multiview : require
#extension GL_ARB_shader_viewport_layer_array : require
layout(location = 0) in vec4 position;
layout(location = 1) in ivec4 joints;
layout(location = 0, component = 1) flat out int chosen;
layout(location = 1, xfb_buffer = 0, xfb_stride = 32) out Captured {
  layout(xfb_offset = 0) vec4 kept;
  vec4 passed;
} captured;
layout(binding = 0, row_major) uniform Views { mat4 views[2]; mat3x4 bones[8]; };
layout(constant_id = 0) const int SHIFT = 1;
layout(constant_id = 1) const uint COUNT = 3;
const ivec2 pair = ivec2(SHIFT, 2);
invariant gl_Position;
void main() {
  precise vec4 sum = vec4(0);
  for (uint i = 0; i < COUNT + uint(SHIFT); i++) sum.xyz += position * bones[joints[i & 3u]];
  captured.kept = sum;
  captured.passed = vec4(pair.yx, gl_BaseInstance, gl_DrawID);
  chosen = gl_VertexIndex << SHIFT;
  gl_Position = inverse(views[gl_ViewIndex]) * sum;
  gl_ClipDistance[0] = sum.x;
  gl_Layer = gl_InstanceIndex;
}
