#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, r32ui) uniform uimage2D images[];
layout(descriptor_heap) buffer Out { uint count; vec4 items[]; } outputs[];
void main() {
  uint i = gl_GlobalInvocationID.x;
  for (; i < outputs[1].count; i++) {
    if (imageAtomicAdd(images[2], ivec2(i), 1u) > 3) break;
    outputs[i].items[i] = textureLod(sampler2D(textures[i], samplers[0]), vec2(0.5), 0);
  }
}
