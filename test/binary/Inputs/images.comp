#version 450
layout(local_size_x = 4, local_size_y = 4) in;
layout(binding = 0, rgba8) uniform readonly image2D src;
layout(binding = 1, rgba32f) uniform writeonly restrict image3D dst;
layout(binding = 2, r32ui) uniform volatile uimage2D counts;
layout(binding = 3) uniform sampler2D tex;
layout(binding = 4) uniform texture2DArray layers;
layout(binding = 5) uniform sampler nearest;
layout(binding = 6) uniform sampler2DShadow shadow;
layout(binding = 7) uniform samplerBuffer table;
layout(binding = 8) uniform samplerCube cube;
layout(binding = 9) uniform sampler2DMS ms;
layout(binding = 10, r32i) uniform iimage2D ints;
vec4 blur(sampler2D s, vec2 p) {
  return textureLodOffset(s, p, 0.0, ivec2(1, 0)) + textureGather(s, p, 1) +
         textureGrad(s, p, p, p);
}
void main() {
  ivec2 p = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(p, imageSize(src)))) return;
  vec4 c =
      imageLoad(src, p) + texelFetch(tex, p, 0) + blur(tex, vec2(p) / vec2(textureSize(tex, 0)));
  c += texture(sampler2DArray(layers, nearest), vec3(p, textureQueryLevels(tex))) +
       textureLod(shadow, c.xyz, 0.0) + texelFetch(table, p.x);
  c += texture(cube, c.xyz) + texelFetch(ms, p, textureSamples(ms)) +
       textureProjLod(tex, c.xyz, 1.0) + textureGather(shadow, c.xy, 0.5);
  imageAtomicAdd(counts, p, 1u);
  imageStore(ints, p, imageLoad(ints, p) + 1);
  memoryBarrierImage();
  imageStore(dst, ivec3(p, 0), c);
}
