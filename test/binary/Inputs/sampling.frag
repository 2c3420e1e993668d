#version 460
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform texture2D textures[];
layout(binding = 1) uniform sampler samplers[2];
layout(binding = 2) uniform sampler2DArrayShadow shadows;
layout(binding = 3) uniform sampler2DMS multi;
layout(binding = 4) uniform samplerCubeArray cubes;
layout(binding = 5) uniform usamplerBuffer texels;
layout(binding = 6, rgba8) uniform image2D image;
layout(binding = 7, input_attachment_index = 0) uniform subpassInputMS earlier;
layout(binding = 8) uniform sampler2DShadow shadow;
layout(binding = 9) buffer Lists { vec4 items[]; } lists[];
layout(location = 0) sample in vec4 uv;
layout(location = 1) flat in int index;
layout(location = 0, index = 0) out vec4 colour;
#define CHOSEN nonuniformEXT(sampler2D(textures[nonuniformEXT(index)], samplers[1]))
void main() {
  vec4 texel;
  float lod = textureQueryLod(CHOSEN, uv.xy).x;
  while (!sparseTexelsResidentARB(sparseTextureClampARB(CHOSEN, uv.xy, lod, texel))) {
    if (++lod > textureQueryLevels(textures[0])) break;
    if (sparseImageLoadARB(image, ivec2(uv), texel) == 0) continue;
    colour += lists[nonuniformEXT(index)].items[int(lod)];
  }
  colour += texel + dFdx(uv) + dFdyFine(uv) + dFdxCoarse(uv) + fwidth(uv);
  colour += texture(shadows, uv) + textureGrad(shadows, uv, uv.xy, uv.zw) + textureProj(shadow, uv);
  colour += textureProj(CHOSEN, uv, 1.5) + textureProjLod(CHOSEN, uv, 2) + textureProjLod(shadow, uv, 0);
  colour += textureGatherOffsets(CHOSEN, uv.xy, ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3)), 2);
  colour += textureGather(shadow, uv.xy, uv.z) + textureGrad(cubes, uv, uv.xyz, uv.yzw);
  colour += texelFetch(multi, textureSize(multi) / 2, gl_SampleID) + texelFetch(texels, textureSize(texels));
  colour += subpassLoad(earlier, textureSamples(multi));
  colour += interpolateAtCentroid(uv) + interpolateAtSample(uv, 1) + interpolateAtOffset(uv, vec2(0.25));
}
