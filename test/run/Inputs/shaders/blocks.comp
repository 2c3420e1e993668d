#version 450
layout(local_size_x = 2) in;
struct Light { vec3 colour; bool is_on; };
layout(binding = 0) uniform Scene { float gain; Light lights[2]; layout(row_major) mat2 turn; };
layout(set = 1, binding = 3) buffer Out { vec4 found[]; };
layout(push_constant) uniform Launch { layout(offset = 16) vec2 shift; uint bits; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  found[i] = vec4(lights[i].is_on ? gain * lights[i].colour.z : -1, turn[i] + shift, bits >> i);
}
