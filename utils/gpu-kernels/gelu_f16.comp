#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { f16vec4 source[]; };
layout(binding = 1) writeonly buffer Out { f16vec4 result[]; };

void main() {
  vec4 x = vec4(source[gl_GlobalInvocationID.x]);
  vec4 gate = tanh((x * x * 0.0356774 + 0.7978846) * x) + 1;
  result[gl_GlobalInvocationID.x] = f16vec4(x * 0.5 * gate);
}
