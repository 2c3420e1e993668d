#version 450
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, std430) uniform Weights { float weights[2]; };
layout(binding = 1, scalar) buffer Points { float scale; vec3 points[]; };
void main() { points[1] += points[0] * scale + weights[1]; }
