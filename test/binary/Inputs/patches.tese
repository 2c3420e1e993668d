#version 460
layout(triangles, fractional_odd_spacing, cw, point_mode) in;
layout(location = 1) patch in float detail;
layout(binding = 0) uniform sampler2D heights;
void main() {
  gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord;
  gl_Position.y += textureLodOffset(heights, gl_TessCoord.xy, detail, ivec2(1, -1)).r;
}
